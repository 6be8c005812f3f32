// Reads the game in a snapshot, whether it is dealt or kept on the pad.
import type { AnyRound, AnyView, RoundResult } from '../engine';
import type { Snapshot } from './snapshot';

type Views = Pick<Snapshot, 'game' | 'pad'>;

/** Null in the lobby. */
export function gameOf({ game, pad }: Views): AnyView | null {
  return game ?? pad;
}

export function roundOf(snapshot: Views): AnyRound | null {
  return gameOf(snapshot)?.round ?? null;
}

/** Who plays the round on the table, clockwise. Before the first deal, those who are about to. */
export function seatingOf(snapshot: Views & Pick<Snapshot, 'players'>): readonly number[] {
  return (snapshot.game?.round ?? gameOf(snapshot))?.seating ?? snapshot.players.map((_, player) => player);
}

/** The rounds whose score may be shown. The last trick of a round is looked at first. */
export function scoredRounds(snapshot: Views & Pick<Snapshot, 'hold'>): readonly RoundResult[] {
  const results = gameOf(snapshot)?.results ?? [];
  return snapshot.hold === 'trick' && roundOf(snapshot)?.phase === 'done' ? results.slice(0, -1) : results;
}

/** The player whom a screen calls "you". Nobody on a device that several people share, where it says names. */
export function calledYou({
  you,
}: {
  readonly you: Pick<Snapshot['you'], 'player' | 'sharesDevice'>;
}): number | null {
  return you.sharesDevice ? null : you.player;
}

/** Differs between any two deals, of this game or another. */
export function dealKey(snapshot: Snapshot): string | null {
  const round = roundOf(snapshot);
  return round && `${snapshot.table.gameId}/${snapshot.game?.round?.deal ?? round.index}`;
}
