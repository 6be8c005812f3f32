import type { Snapshot } from '../../shared/protocol';

/** For what deals with seats and not with the result: after a game, others may sit where its players did. */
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
