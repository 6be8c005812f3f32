import { holdsAllOf, holdsInOrder, withoutWithdrawnBids } from '../../shared/analysis/settled';
import {
  sinceLastDeal,
  startRecord,
  withoutTakenBack,
  type GameEvent,
  type GameRecord,
} from '../../shared/record';

const asText = (event: GameEvent): string => JSON.stringify(event, Object.keys(event).sort());

function lastIndexOf(events: readonly GameEvent[], type: GameEvent['type']): number {
  return events.map((event) => event.type).lastIndexOf(type);
}

/** The moves of the round in progress, which an export leaves out, from the event that began it. */
function openMoves(record: GameRecord): readonly GameEvent[] {
  const events: readonly GameEvent[] = record.events;
  if (record.mode === 'cards') {
    const { round, endedEarly } = record.game;
    if (!round || round.phase === 'done' || endedEarly) return [];
    const moves = withoutTakenBack(sinceLastDeal(record.events));
    return withoutWithdrawnBids(
      moves.filter(
        (move) =>
          move.type === 'deal' || move.type === 'bid' || move.type === 'reveal' || move.type === 'play',
      ),
    );
  }
  const open = record.game.results.length;
  const scored = lastIndexOf(events, 'score');
  const entries = events
    .slice(scored + 1)
    .filter((event) => event.type === 'seal' || ('round' in event && event.round === open));
  return entries.length === 0 ? [] : [...events.slice(Math.max(0, scored), scored + 1), ...entries];
}

/** Whether `whole` is the same journal as `part`, line for line, and perhaps goes on from there. */
export function continues(whole: GameRecord, part: GameRecord): boolean {
  const lines = whole.events.map(asText);
  const isStart = part.events.every((event, index) => asText(event) === lines[index]);
  // With no events, what is left to compare is the header.
  return isStart && holdsAllOf(whole, startRecord(part.header));
}

/** Whether nothing that was played in `part` is missing from `whole`, in the round in progress either. */
export function holdsEveryMove(whole: GameRecord, part: GameRecord): boolean {
  return holdsAllOf(whole, part) && holdsInOrder(whole.events.map(asText), openMoves(part).map(asText));
}
