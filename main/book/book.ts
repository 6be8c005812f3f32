import { finishedRounds } from '../../shared/review/rounds';
import { settledGame } from '../../shared/record/settled';
import { statisticsOf } from '../../shared/book/statistics';
import { summarise } from '../../shared/book/summary';
import { bookRequestSchema, type BookReply, type BookRequest } from '../../shared/protocol/book';
import type { Holiday } from '../../shared/protocol/holiday';
import {
  readRecord,
  sheetOfRecord,
  writeRecord,
  type GameRecord,
  type Header,
  type ReadResult,
  planOf,
} from '../../shared/record';
import type { Writing } from '../../shared/table/ports';
import { describeError, type Log } from '../log';
import { readGame } from '../storage/game-files';
import { createCatalogue, readDeleted } from './catalogue';
import { championsOf, frontPageOf } from '../../shared/book/champions';
import { holidayOf } from '../../shared/book/holiday';
import { listedGame, pageOf, titleOf, writtenAbout, yearOf } from '../../shared/book/listing';
import type { Notes } from '../../shared/book/notes';
import { readNotes, saveNotes } from './notes-file';
import { success, badFile, refusal, unlessDiskFailed } from './replies';
import type { Reviews } from './reviews';
import { membershipOf, type Membership } from '../../shared/book/series';
import { createGameFolder } from './game-folder';
import { editNotes, editSeries, type SeriesRequest, type EditedNotes } from '../../shared/book/notes-edits';

/** The cabin book. The caller must make sure that a request comes from the holder of the host's secret. */
export interface Book {
  /** Never rejects. */
  handle(request: unknown): Promise<BookReply>;
  /** Whether a series was started and not ended. It may have lapsed since. */
  hasSeries(): boolean;
  /** What anyone at the table may know. `gameId` is the game there, or null in the lobby. */
  holiday(gameId: string | null): Promise<Holiday>;
  writtenAbout(header: Header): Promise<Writing>;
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
  const notes = (): Notes => readNotes(dataDir).notes;

  function withGame(id: string, reply: (record: GameRecord) => BookReply): BookReply {
    const opened = files.open(id);
    return opened.ok ? reply(opened.result) : opened;
  }

  function changeNotes(change: (notes: Notes) => EditedNotes): BookReply {
    const read = readNotes(dataDir);
    if (read.problem) return badFile(read.problem);
    const written = change(read.notes);
    return typeof written === 'string'
      ? refusal(written)
      : unlessDiskFailed(saveNotes(dataDir, written), null);
  }

  async function changeSeries(request: SeriesRequest): Promise<BookReply> {
    const { games } = await catalogue.contents();
    if (request.type === 'move' && !games.some(({ id }) => id === request.game))
      return refusal('no-such-game');
    return changeNotes((old) => editSeries(old, request, games, now()));
  }

  async function statistics(year: number | undefined): Promise<BookReply<'statistics'>> {
    const { games } = await catalogue.contents();
    const counted = year === undefined ? games : games.filter((game) => yearOf(game) === year);
    return success(statisticsOf(counted, notes().merges, yearOf));
  }

  async function list(query: Extract<BookRequest, { type: 'list' }>): Promise<BookReply<'list'>> {
    const { games, problems, ...rest } = await (query.early
      ? catalogue.earlyContents()
      : catalogue.contents());
    const read = readNotes(dataDir);
    return success({
      ...pageOf(games, read.notes, query, now()),
      ...(query.front && !rest.reading && { front: frontPageOf(games, read.notes, now()) }),
      atTable: activeGameId(),
      problems: read.problem ? [read.problem, ...problems] : problems,
      ...rest,
    });
  }

  async function listDeleted(asked: number | undefined): Promise<BookReply<'deleted'>> {
    const deleted = await readDeleted(dataDir);
    const { games, page, total } = pageOf(deleted.games, notes(), { page: asked }, now());
    return success({ games, page, total, problems: deleted.problems });
  }

  /** Only the open series needs the other games to tell which are its own. */
  async function membership(): Promise<Membership> {
    const games = notes().current ? (await catalogue.contents()).games : [];
    return membershipOf(games, notes(), now());
  }

  async function showGame(id: string): Promise<BookReply<'game'>> {
    const series = await membership();
    const opened = files.open(id);
    if (!opened.ok) return opened;
    const record = opened.result;
    return success({
      game: listedGame(summarise(record), notes(), series),
      isAtTable: record.header.id === activeGameId(),
      sheet: sheetOfRecord(record),
      plan: planOf(record),
      rounds: finishedRounds(record),
    });
  }

  function importGame(file: string, read: ReadResult): BookReply<'import'> {
    if (!read.ok) return badFile({ file, ...read.problem });
    const added = files.add(read.record);
    return added.ok ? success({ ...added.result, torn: read.torn }) : added;
  }

  async function carryOut(request: BookRequest): Promise<BookReply> {
    switch (request.type) {
      case 'list':
        return list(request);
      case 'progress':
        return success(catalogue.progress());
      case 'statistics':
        return statistics(request.year);
      case 'champions':
        return success(championsOf((await catalogue.contents()).games, notes(), now()));
      case 'game':
        return showGame(request.game);
      case 'review':
        return withGame(request.game, (record) => success(reviews.progress(record, request.seat)));
      case 'rename':
      case 'note':
        return withGame(request.game, () => changeNotes((old) => editNotes(old, request, now())));
      case 'delete':
        return files.remove(request.game);
      case 'deleted':
        return listDeleted(request.page);
      case 'restore':
        return files.restore(request.game);
      case 'export':
        return withGame(request.game, (record) =>
          success({ text: writeRecord(settledGame(record, titleOf(record.header, notes()))) }),
        );
      case 'import':
        return importGame(request.name, readRecord(request.text));
      case 'import-file':
        return importGame(request.name, readGame(Buffer.from(request.base64, 'base64')));
      case 'merge':
      case 'unmerge':
      case 'add-winner':
      case 'remove-winner':
        return changeNotes((old) => editNotes(old, request, now()));
      case 'start-series':
      case 'end-series':
      case 'rename-series':
      case 'move':
        return changeSeries(request);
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
    writtenAbout: async (header) => writtenAbout(header, notes(), await membership()),
    hasSeries: () => notes().current !== null,
    holiday: async (gameId) => holidayOf((await catalogue.contents()).games, notes(), gameId, now()),
  };
}
