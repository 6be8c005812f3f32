import type { Holiday } from '../../shared/protocol/holiday';
import { isRecordFinished, type GameRecord } from '../../shared/record';
import type { TableBook } from '../../shared/table/ports';
import type { Book } from './book';

/** An evening ends and a series lapses with no other change than the time. */
const FRESH_MS = 60_000;

/** The book as a table sees it. Every screen asks the same at once, so they share one answer. */
export function createTableBook(book: Book, now: () => number): TableBook & { bookChanged(): void } {
  let status = { revision: now(), hasSeries: book.hasSeries() };
  let last: { key: string; holiday: Promise<Holiday> } | null = null;

  function holiday(record: GameRecord | null): Promise<Holiday> {
    const progress = record && isRecordFinished(record) ? record.events.length : 0;
    const key = [record?.header.id, progress, status.revision, Math.floor(now() / FRESH_MS)].join();
    if (last?.key !== key) last = { key, holiday: book.holiday(record?.header.id ?? null) };
    return last.holiday;
  }

  return {
    status: () => status,
    holiday,
    writtenAbout: (game) => book.writtenAbout(game),
    bookChanged() {
      status = { revision: status.revision + 1, hasSeries: book.hasSeries() };
    },
  };
}
