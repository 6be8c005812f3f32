import { hasDealsLeft } from '../../shared/engine';
import type { Snapshot } from '../../shared/protocol';

/** The snapshot with `players` as they sit now. After a game, other people may have taken its players' seats. */
export function withSeatsNow(snapshot: Snapshot): Snapshot {
  const { seats, you } = snapshot;
  return seats
    ? { ...snapshot, players: seats, you: { ...you, player: you.player ?? you.nextSeat ?? null } }
    : snapshot;
}

/** What giving up this seat leads to. */
export function leavingEffect(
  { table, players, seats, game }: Snapshot,
  id: string,
): 'lobby' | 'pad' | 'over' | 'last' | 'out' | 'cards' {
  if (table.stage === 'lobby') return 'lobby';
  if (table.mode === 'pad') return 'pad';
  if (seats) return 'over';
  if (players.every((player) => player.id === id || player.kind === 'bot')) return 'last';
  return game?.seating.some((player) => players[player]?.id === id) ? 'cards' : 'out';
}

/** Whether people can still join a dealt game, sit out or come back. */
export function canChangeSeats({ game, plan }: Snapshot): boolean {
  return game !== null && !game.finished && hasDealsLeft(game, plan);
}

/** Whether the next deal passes this player by. */
export function sitsOut({ game, players }: Snapshot, id: string): boolean {
  return game !== null && !game.seating.some((player) => players[player]?.id === id);
}
