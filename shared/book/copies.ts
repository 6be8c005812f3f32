// Compares two files of one game.
import { settledEvents, withoutWithdrawnBids } from '../record/settled';
import {
  asDealt,
  sinceLastDeal,
  isRecordFinished,
  startRecord,
  withoutTakenBack,
  withoutTime,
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

function settledLines(record: GameRecord): string[] {
  return settledEvents(record)
    .filter(({ type }) => type !== 'rename' && type !== 'end')
    .map(asText);
}

/** Whether `whole` is the same game as `part`, with every settled move of it and perhaps more. */
export function holdsAllOf(whole: GameRecord, part: GameRecord): boolean {
  if (startOf(whole) !== startOf(part)) return false;
  // Not a plain prefix: a pad's correction may stand among the entries of a round that the shorter copy lacks.
  const hasEnd = !isRecordFinished(part) || isRecordFinished(whole);
  return hasEnd && holdsInOrder(settledLines(whole), settledLines(part));
}

/** Whether each column of `whole` has had every name and face that it had in `part`. An export by 1.1.0 has only the last. */
function holdsEveryName(whole: GameRecord, part: GameRecord): boolean {
  function namesOf(record: GameRecord, column: number): string[] {
    const { header, events } = record;
    const latecomers = asDealt(record)?.events.filter((event) => event.type === 'arrive') ?? [];
    let face = [...header.players, ...latecomers][column]?.face;
    return events.flatMap((event) => {
      if (event.type !== 'rename' || event.player !== column) return [];
      face = event.face ?? face;
      return asText([event.name, event.bot, face]);
    });
  }
  return part.players.every((_, column) => holdsInOrder(namesOf(whole, column), namesOf(part, column)));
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
  const linesOf = (events: readonly GameEvent[]): string[] => events.map(withoutTime).map(asText);
  return holdsAllOf(whole, part) && holdsInOrder(linesOf(whole.events), linesOf(openMoves(part)));
}

/** What an import is to a stored game of the same id: nothing new, the same game gone further, or another version. */
export function compareCopies(stored: GameRecord, imported: GameRecord): 'known' | 'longer' | 'other' {
  const isEarlier = continues(stored, imported);
  if (!isEarlier && continues(imported, stored)) return 'longer';
  const hasNoNewMove = holdsEveryMove(stored, imported);
  if (hasNoNewMove && holdsEveryName(stored, imported)) return 'known';
  if (isEarlier || !holdsEveryMove(imported, stored) || !holdsEveryName(imported, stored)) return 'other';
  // A copy from before an undo or a take-back looks longer than the game, and must not replace it.
  const wasAmended = stored.events.some(({ type }) => type === 'undo' || type === 'take-back');
  const hasNewRounds = imported.game.results.length > stored.scoredAt.length;
  return hasNoNewMove || hasNewRounds || !wasAmended ? 'longer' : 'other';
}
