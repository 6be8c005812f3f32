import type { Prompt } from '../protocol';
import { choiceOf, dealNumberOf, type GameRecord } from '../record';

/**
 * Counts the player's own moves alone: one player changing a sealed bid must not show in another's prompt.
 * A take-back, or a round that is skipped or added, counts for everyone,
 * so that no answer to an earlier position fits a later one.
 */
function ownMoves(record: GameRecord, player: number): number {
  let moves = 0;
  for (let index = record.events.length - 1; index >= 0; index--) {
    const event = record.events[index];
    if (!event || event.type === 'deal') break;
    if (event.type === 'take-back' || event.type === 'skip-round' || event.type === 'add-round') moves++;
    if (event.type === 'play' || event.type === 'bid' || event.type === 'seal') {
      if (('seat' in event ? event.seat : event.player) === player) moves++;
    }
  }
  return moves;
}

/** The id follows from the saved game, so it is the same after a restart, and no answer counts twice. */
export function promptFor(record: GameRecord, player: number): Prompt | null {
  const choice = choiceOf(record, player);
  if (!choice) return null;
  return {
    id: [
      record.header.id.slice(-8),
      player,
      dealNumberOf(record),
      ownMoves(record, player),
      choice.kind,
    ].join('.'),
    choice,
  };
}
