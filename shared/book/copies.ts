// Compares two files of one game.
import { settledMoves, withoutWithdrawnBids } from '../record/settled';
import {
  sinceLastDeal,
  sheetOfRecord,
  startRecord,
  withoutTakenBack,
  type GameEvent,
  type GameRecord,
} from '../record';

/** The same text in whatever order the fields stand: rules that a file left out are added last. */
function asText(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    typeof part === 'object' && part !== null && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

function startOf({ header }: GameRecord): string {
  const { startedAt, mode, rules, players, dealer, carried } = header;
  return asText([startedAt, mode, rules, players, dealer, carried]);
}

/** Whether all that is `wanted` is among the lines and in the same order, perhaps with others between. */
function holdsInOrder(lines: readonly string[], wanted: readonly string[]): boolean {
  let found = 0;
  for (const line of lines) if (line === wanted[found]) found++;
  return found === wanted.length;
}

/** Whether `whole` is the same game as `part`, with every settled move of it and perhaps more. */
export function holdsAllOf(whole: GameRecord, part: GameRecord): boolean {
  if (startOf(whole) !== startOf(part)) return false;
  // Not a plain prefix: a pad's correction may stand among the entries of a round that the shorter copy lacks.
  const textsOf = (record: GameRecord): string[] => settledMoves(record).map((move) => JSON.stringify(move));
  return holdsInOrder(textsOf(whole), textsOf(part));
}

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

/** What an import is to a stored game of the same id. */
export function compareCopies(stored: GameRecord, imported: GameRecord): 'known' | 'longer' | 'other' {
  const isEarlier = continues(stored, imported);
  if (!isEarlier && continues(imported, stored)) return 'longer';
  if (holdsEveryMove(stored, imported)) return 'known';
  if (isEarlier) return 'other';
  // A copy from before an undo, a take-back or a new name looks longer than the game, and must not replace it.
  const wasAmended = stored.events.some(
    ({ type }) => type === 'undo' || type === 'take-back' || type === 'rename',
  );
  const hasMoreRounds = sheetOfRecord(imported).rows.length > sheetOfRecord(stored).rows.length;
  return holdsEveryMove(imported, stored) && (hasMoreRounds || !wasAmended) ? 'longer' : 'other';
}
