import { hasDealsLeft } from '../../shared/engine';
import type { Snapshot } from '../../shared/protocol';

/** Whether people can still join a dealt game, sit out or come back. */
export function canChangeSeats({ game, plan }: Snapshot): boolean {
  return game !== null && !game.finished && hasDealsLeft(game, plan);
}

/** Whether the next deal passes this player by. */
export function sitsOut({ game, players }: Snapshot, id: string): boolean {
  return game !== null && !game.seating.some((player) => players[player]?.id === id);
}
