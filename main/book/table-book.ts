import { isDeepStrictEqual } from 'node:util';
import { checkRulesAlone } from '../../shared/engine';
import { MAX_HOUSE_RULES, nameKey, type HouseRules } from '../../shared/protocol';
import type { Holiday } from '../../shared/protocol/holiday';
import { isRecordFinished, type GameRecord } from '../../shared/record';
import type { TableBook } from '../../shared/table/ports';
import type { TableState } from '../../shared/table/state';
import type { Book } from './book';

/** An evening ends and a series lapses with no other change than the time. */
const FRESH_MS = 60_000;

/** The book as a table sees it. Every screen asks the same at once, so they share one answer. */
export function createTableBook(book: Book, now: () => number): TableBook & { bookChanged(): void } {
  let notes = book.notes();
  let revision = now();
  let last: { key: string; holiday: Promise<Holiday> } | null = null;

  function holiday(record: GameRecord | null): Promise<Holiday> {
    const progress = record && isRecordFinished(record) ? record.events.length : 0;
    const key = [record?.header.id, progress, revision, Math.floor(now() / FRESH_MS)].join();
    if (last?.key !== key) last = { key, holiday: book.holiday(record?.header.id ?? null) };
    return last.holiday;
  }

  return {
    status: () => ({ revision, hasSeries: notes.current !== null }),
    merges: () => notes.merges,
    holiday,
    entryOf: (record) => book.entryOf(record),
    bookChanged() {
      notes = book.notes();
      revision++;
    },
  };
}

/** A table starts with the house rules of a restored backup too. Where both have a name, the table's own stands. */
export function withBooksHouseRules(state: TableState, book: Book): TableState {
  const names = state.houseRules.map(({ name }) => nameKey(name));
  const restored = book
    .notes()
    .houseRules.filter(({ name, rules }) => !names.includes(nameKey(name)) && !checkRulesAlone(rules));
  return { ...state, houseRules: [...state.houseRules, ...restored].slice(0, MAX_HOUSE_RULES) };
}

/** Returns what to call with the table's house rules after each change. */
export function houseRulesKeeper(book: Book): (houseRules: readonly HouseRules[]) => void {
  let kept = book.notes().houseRules;
  return (houseRules) => {
    if (!isDeepStrictEqual(houseRules, kept)) void book.keepHouseRules(houseRules);
    kept = houseRules;
  };
}
