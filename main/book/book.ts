import { championsOf, frontPageOf } from '../../shared/book/champions';
import { bookGame, countBook, type BookGame, type CountedBook } from '../../shared/book/counted-book';
import { holidayOf } from '../../shared/book/holiday';
import { entryOf, listedGame, pageOf, type GameEntry } from '../../shared/book/listing';
import type { Notes } from '../../shared/book/notes';
import { afterImport, editNotes, withSeriesEnded, type EditRequest } from '../../shared/book/notes-edits';
import { membershipOf } from '../../shared/book/series';
import { statisticsOf } from '../../shared/book/statistics';
import { summarise } from '../../shared/book/summary';
import type { FileProblem, HouseRules } from '../../shared/protocol';
import { bookRequestSchema, type BookReply, type BookRequest } from '../../shared/protocol/book';
import type { Holiday } from '../../shared/protocol/holiday';
import {
  planOf,
  readRecord,
  sheetOfRecord,
  writeRecord,
  type GameRecord,
  type ReadResult,
} from '../../shared/record';
import { settledGame } from '../../shared/record/settled';
import { finishedRounds } from '../../shared/review/rounds';
import { describeError, type Log } from '../log';
import { readGame } from '../storage/game-files';
import { createCatalogue, readDeleted } from './catalogue';
import { createGameFolder } from './game-folder';
import { readNotes, saveNotes } from './notes-file';
import { badFile, refusal, success, unlessDiskFailed } from './replies';
import type { Reviews } from './reviews';

/** The cabin book. The caller must make sure that a request comes from the holder of the host's secret. */
export interface Book {
  /** Never rejects. */
  handle(request: unknown): Promise<BookReply>;
  /** As they are saved, without reading any game. A series that is open there may have lapsed since. */
  notes(): Pick<Notes, 'current' | 'merges' | 'houseRules'>;
  /** What anyone at the table may know. `gameId` is the game there, or null in the lobby. */
  holiday(gameId: string | null): Promise<Holiday>;
  entryOf(record: GameRecord): Promise<GameEntry>;
  keepHouseRules(houseRules: readonly HouseRules[]): Promise<void>;
}

export interface BookOptions {
  readonly dataDir: string;
  readonly reviews: Reviews;
  readonly activeGameId: () => string | null;
  readonly log: Log;
  readonly now?: () => number;
  /** Called when something has been written, added or taken away. */
  readonly onChange?: () => void;
}

const READING = new Set<BookRequest['type']>([
  'list',
  'progress',
  'statistics',
  'champions',
  'game',
  'review',
  'deleted',
  'export',
]);

export function createBook({
  dataDir,
  reviews,
  activeGameId,
  log,
  now = Date.now,
  onChange,
}: BookOptions): Book {
  const catalogue = createCatalogue(dataDir, log);
  const files = createGameFolder(dataDir, activeGameId);

  /** Waits for the games, and then runs `use` in one step, so that no other request changes the notes in between. */
  async function withBook<Result>(
    use: (book: CountedBook, problem: FileProblem | null) => Result,
  ): Promise<Result> {
    const { games } = await catalogue.contents();
    const { notes, problem } = readNotes(dataDir, games);
    const book = countBook(games, notes, now());
    if (!notes.current || membershipOf(book).open !== null) return use(book, problem);
    // A series that has lapsed is written down, so that no game that comes or goes later changes its champion.
    const ended = withSeriesEnded(book);
    if (!saveNotes(dataDir, ended)) onChange?.();
    return use({ ...book, notes: ended }, problem);
  }

  /** The game at the table may have gone on since the book was counted, so the file has the last word. */
  function gameIn(book: CountedBook, record: GameRecord): BookGame {
    const { countedVersion } = book.games.find(({ id }) => id === record.header.id) ?? {};
    const game = bookGame(summarise(record), book.personOf);
    return countedVersion === undefined ? game : { ...game, status: 'other-version', countedVersion };
  }

  function entryIn(book: CountedBook, record: GameRecord): GameEntry {
    return entryOf(gameIn(book, record), book.notes, membershipOf(book));
  }

  function withGame(id: string, reply: (record: GameRecord) => BookReply): BookReply {
    const opened = files.open(id);
    return opened.ok ? reply(opened.result) : opened;
  }

  function edit(request: EditRequest): Promise<BookReply> {
    return withBook((book, problem) => {
      const save = (): BookReply => {
        const edited = editNotes(book, request);
        return typeof edited === 'string'
          ? refusal(edited)
          : unlessDiskFailed(saveNotes(dataDir, edited), null);
      };
      if (problem) return badFile(problem);
      return 'game' in request ? withGame(request.game, save) : save();
    });
  }

  async function list(query: Extract<BookRequest, { type: 'list' }>): Promise<BookReply<'list'>> {
    const { games, problems, ...rest } = await (query.early
      ? catalogue.earlyContents()
      : catalogue.contents());
    const { notes, problem } = readNotes(dataDir, games);
    const book = countBook(games, notes, now());
    return success({
      ...pageOf(book, query),
      ...(query.front && !rest.reading && { front: frontPageOf(book) }),
      atTable: activeGameId(),
      problems: problem ? [problem, ...problems] : problems,
      ...rest,
    });
  }

  async function listDeleted(asked: number | undefined): Promise<BookReply<'deleted'>> {
    const deleted = await readDeleted(dataDir);
    const book = countBook(deleted.games, readNotes(dataDir).notes, now());
    const { games, page, total } = pageOf(book, { page: asked });
    return success({ games, page, total, problems: deleted.problems });
  }

  function showGame(book: CountedBook, record: GameRecord): BookReply<'game'> {
    return success({
      game: listedGame(gameIn(book, record), book.notes, membershipOf(book)),
      isAtTable: record.header.id === activeGameId(),
      sheet: sheetOfRecord(record),
      plan: planOf(record),
      rounds: finishedRounds(record),
    });
  }

  async function importGame(file: string, read: ReadResult): Promise<BookReply<'import'>> {
    if (!read.ok) return badFile({ file, ...read.problem });
    const { record, torn } = read;
    return withBook((book, problem) => {
      const added = files.add(record);
      if (!added.ok) return added;
      const { game, outcome: stored } = added.result;
      const { notes, outcome } = afterImport(book, { ...summarise(record), id: game }, record.header, stored);
      const diskProblem = notes === book.notes || problem ? null : saveNotes(dataDir, notes);
      return unlessDiskFailed(diskProblem, { game, outcome, torn });
    });
  }

  async function carryOut(request: BookRequest): Promise<BookReply> {
    switch (request.type) {
      case 'list':
        return list(request);
      case 'progress':
        return success(catalogue.progress());
      case 'statistics':
        return withBook((book) => success(statisticsOf(book, request.year)));
      case 'champions':
        return withBook((book) => success(championsOf(book)));
      case 'game':
        return withBook((book) => withGame(request.game, (record) => showGame(book, record)));
      case 'review':
        return withGame(request.game, (record) => success(reviews.progress(record, request.seat)));
      case 'delete':
        return withBook(() => files.remove(request.game));
      case 'deleted':
        return listDeleted(request.page);
      case 'restore':
        return withBook(() => files.restore(request.game));
      case 'export':
        return withBook((book) =>
          withGame(request.game, (record) =>
            success({ text: writeRecord(settledGame(record, entryIn(book, record))) }),
          ),
        );
      case 'import':
        return importGame(request.name, readRecord(request.text));
      case 'import-file':
        return importGame(request.name, readGame(Buffer.from(request.base64, 'base64')));
      default:
        return edit(request);
    }
  }

  return {
    async handle(message) {
      const { data: request } = bookRequestSchema.safeParse(message);
      if (!request) return refusal('bad-message');
      try {
        const reply = await carryOut(request);
        if (reply.ok && !READING.has(request.type)) onChange?.();
        return reply;
      } catch (error) {
        log(`The book failed on "${request.type}": ${describeError(error)}`);
        return refusal('host-error');
      }
    },
    notes: () => readNotes(dataDir).notes,
    holiday: (gameId) => withBook((book) => holidayOf(book, gameId)),
    entryOf: (record) => withBook((book) => entryIn(book, record)),
    keepHouseRules: (houseRules) =>
      withBook(({ notes }, problem) => {
        const failure = problem?.cause ?? saveNotes(dataDir, { ...notes, houseRules });
        if (failure) log(`The house rules could not be kept in the book: ${failure}`);
      }),
  };
}
