import type { Snapshot } from '../../shared/protocol';

export type Screen = 'join' | 'lobby' | 'table' | 'hand' | 'pad' | 'result';

/** What a window that is at a table shows. */
export function screenFor(
  { table, you, game }: Snapshot,
  role: 'player' | 'display',
  isWatching: boolean,
): Screen {
  if (role === 'display') return 'table';
  const isSeated = you.player !== null;
  if (!isSeated && you.nextSeat === undefined && !you.manages && !isWatching) return 'join';
  if (table.stage === 'lobby') return 'lobby';
  if (table.mode === 'pad') return 'pad';
  if (table.stage === 'finished') return 'result';
  // One who sits the round out watches it as the room does.
  const isDealtIn = (game?.round ?? game)?.seating.includes(you.player ?? -1) ?? isSeated;
  return isDealtIn ? 'hand' : 'table';
}
