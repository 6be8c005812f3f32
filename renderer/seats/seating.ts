import { hasDealsLeft } from '../../shared/engine';
import type { PlayerInfo, Snapshot, TableInfo } from '../../shared/protocol';

/** The snapshot with `players` as they sit now. After a game, other people may have taken its players' seats. */
export function withSeatsNow(snapshot: Snapshot): Snapshot {
  const { seats, you } = snapshot;
  return seats
    ? { ...snapshot, players: seats, you: { ...you, player: you.player ?? you.nextSeat ?? null } }
    : snapshot;
}

/** The viewer's seat, also if they sat down after the game was over. */
export function ownSeatIn({ players, seats, you }: Snapshot): PlayerInfo | undefined {
  return (seats ?? players)[you.player ?? you.nextSeat ?? -1];
}

/** What giving up this seat leads to. */
export function leavingEffect(
  { stage, mode }: TableInfo,
  player: PlayerInfo,
  isGameOver: boolean,
): 'lobby' | 'pad' | 'over' | 'last' | 'out' | 'cards' {
  if (stage === 'lobby') return 'lobby';
  if (mode === 'pad') return 'pad';
  if (player.isLastPerson) return 'last';
  if (player.sitsOut) return 'out';
  return isGameOver ? 'over' : 'cards';
}

/** Whether a dealt game has a deal left, for people to join or to change chairs before. */
export function canChangeSeats({ game, plan }: Pick<Snapshot, 'game' | 'plan'>): boolean {
  return game !== null && !game.finished && hasDealsLeft(game, plan);
}
