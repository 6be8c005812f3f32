import type { PadRoundView, RoundResult, RoundView } from '../../shared/engine';
import type { Snapshot } from '../../shared/protocol';

export type AnyRound = RoundView | PadRoundView;

export function roundOf(snapshot: Snapshot): AnyRound | null {
  return snapshot.game?.round ?? snapshot.pad?.round ?? null;
}

/** Who plays the round on the table, clockwise. Before the first deal, those who are about to. */
export function seatingOf({ game, pad, players }: Snapshot): readonly number[] {
  return (game?.round ?? game ?? pad)?.seating ?? players.map((_, player) => player);
}

/** The rounds whose score may be shown. The last trick of a round is looked at first. */
export function scoredRounds({ game, pad, hold }: Snapshot): readonly RoundResult[] {
  if (!game) return pad?.results ?? [];
  return hold === 'trick' && game.round?.phase === 'done' ? game.results.slice(0, -1) : game.results;
}

/** Differs between any two deals, of this game or another. */
export function dealKey(snapshot: Snapshot): string | null {
  const round = roundOf(snapshot);
  return round && `${snapshot.table.gameId}/${'deal' in round ? round.deal : round.index}`;
}
