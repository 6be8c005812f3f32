import { finishedRounds } from '../../shared/analysis/rounds';
import { settledGame } from '../../shared/analysis/settled';
import { withMerge, withoutMerge } from '../../shared/analysis/spellings';
import { statisticsOf } from '../../shared/analysis/statistics';
import { planOf, summarise } from '../../shared/analysis/summary';
import { isTooLong, MAX_TITLE_LENGTH, tidyText } from '../../shared/protocol';
import { bookRequestSchema, type BookReply, type BookRequest } from '../../shared/protocol/book';
import { readRecord, sheetOf, writeRecord, type GameRecord, type ReadResult } from '../../shared/record';
import { describeError, type Log } from '../log';
import { readGame } from '../storage/game-files';
import { createCatalogue } from './catalogue';
import { readDeleted } from './deleted';
import { listedGame, pageOf, titleOf, yearOf } from './listing';
import { readNotes, saveNotes, type Notes } from './notes';
import { answer, badFile, refusal, unlessDiskFailed } from './replies';
import type { Reviews } from './reviews';
import { createShelf } from './shelf';

/** The cabin book. The caller must make sure that a request comes from the holder of the host's secret. */
export interface Book {
  /** Never rejects. */
  handle(request: unknown): Promise<BookReply>;
}

export interface BookOptions {
  readonly dataDir: string;
  readonly reviews: Reviews;
  readonly activeGameId: () => string | null;
  readonly log: Log;
}

export function createBook({ dataDir, reviews, activeGameId, log }: BookOptions): Book {
  const catalogue = createCatalogue(dataDir, log);
  const shelf = createShelf(dataDir, activeGameId);
  const notes = (): Notes => readNotes(dataDir).notes;

  function withGame(id: string, reply: (record: GameRecord) => BookReply): BookReply {
    const opened = shelf.open(id);
    return opened.ok ? reply(opened.result) : opened;
  }

  function changeNotes(change: (notes: Notes) => Notes): BookReply {
    const read = readNotes(dataDir);
    return read.problem
      ? badFile(read.problem)
      : unlessDiskFailed(saveNotes(dataDir, change(read.notes)), null);
  }

  async function list(query: Extract<BookRequest, { type: 'list' }>): Promise<BookReply<'list'>> {
    const { games, problems, ...rest } = await (query.early
      ? catalogue.earlyContents()
      : catalogue.contents());
    const read = readNotes(dataDir);
    return answer({
      ...pageOf(games, read.notes, query),
      atTable: activeGameId(),
      problems: read.problem ? [read.problem, ...problems] : problems,
      ...rest,
    });
  }

  async function listDeleted(asked: number | undefined): Promise<BookReply<'deleted'>> {
    const deleted = await readDeleted(dataDir);
    const { games, page, total } = pageOf(deleted.games, notes(), { page: asked });
    return answer({ games, page, total, problems: deleted.problems });
  }

  function showGame(record: GameRecord): BookReply<'game'> {
    return answer({
      game: listedGame(summarise(record), notes()),
      isAtTable: record.header.id === activeGameId(),
      sheet: sheetOf(record),
      plan: planOf(record),
      rounds: finishedRounds(record),
    });
  }

  function rename(id: string, title: string): BookReply {
    if (isTooLong(title, MAX_TITLE_LENGTH)) return refusal('title-too-long');
    return withGame(id, () => changeNotes((old) => ({ ...old, titles: new Map(old.titles).set(id, title) })));
  }

  function importGame(file: string, read: ReadResult): BookReply<'import'> {
    if (!read.ok) return badFile({ file, ...read.problem });
    const added = shelf.add(read.record);
    return added.ok ? answer({ ...added.result, torn: read.torn }) : added;
  }

  async function carryOut(request: BookRequest): Promise<BookReply> {
    switch (request.type) {
      case 'list':
        return list(request);
      case 'progress':
        return answer(catalogue.progress());
      case 'statistics':
        return answer(statisticsOf((await catalogue.contents()).games, notes().merges, yearOf));
      case 'game':
        return withGame(request.game, showGame);
      case 'review':
        return withGame(request.game, (record) => answer(reviews.progress(record, request.seat)));
      case 'rename':
        return rename(request.game, tidyText(request.title));
      case 'delete':
        return shelf.remove(request.game);
      case 'deleted':
        return listDeleted(request.page);
      case 'restore':
        return shelf.restore(request.game);
      case 'export':
        return withGame(request.game, (record) =>
          answer({ text: writeRecord(settledGame(record, titleOf(record.header, notes()))) }),
        );
      case 'import':
        return importGame(request.name, readRecord(request.text));
      case 'import-file':
        return importGame(request.name, readGame(Buffer.from(request.base64, 'base64')));
      case 'merge': {
        const merges = withMerge(notes().merges, request.from, request.into);
        return merges ? changeNotes((old) => ({ ...old, merges })) : refusal('same-player');
      }
      case 'unmerge':
        return changeNotes((old) => ({ ...old, merges: withoutMerge(old.merges, request.from) }));
    }
  }

  return {
    async handle(message) {
      const { data: request } = bookRequestSchema.safeParse(message);
      if (!request) return refusal('bad-message');
      try {
        return await carryOut(request);
      } catch (error) {
        log(`The book failed on "${request.type}": ${describeError(error)}`);
        return refusal('host-error');
      }
    },
  };
}
