import { statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { summarise, type GameSummary } from '../../shared/book/summary';
import type { FileProblem } from '../../shared/protocol';
import { EXPORT_ENDINGS, type Reading } from '../../shared/protocol/book';
import { gameIdSchema } from '../../shared/protocol/values';
import { describeError, type Log } from '../log';
import { errorCode } from '../storage/disk';
import { GAME_FILE_ENDING, gamesFolder, readGameFile } from '../storage/game-files';
import { yieldToEventLoop } from '../clock';
import { deletedFolder } from './game-folder';
import { readIndex, writeIndex, type IndexEntry } from './summary-index';

export interface Contents {
  /** Null once every file is read. */
  readonly reading: Reading | null;
  readonly games: readonly GameSummary[];
  readonly problems: readonly FileProblem[];
  readonly strays: readonly string[];
}

/** What the games folder holds. Nothing is read before the first question, so a large book does not slow the start. */
export interface Catalogue {
  /** Reads only the files that have changed since they were summarised. */
  contents(): Promise<Contents>;
  /** The same, unless that takes long: then the games found so far, while the reading goes on. */
  earlyContents(): Promise<Contents>;
  progress(): Reading;
}

const EARLY_ANSWER_MS = 300;

/** One pass over the folder, as far as it has come. */
interface Scan {
  readonly entries: IndexEntry[];
  readonly problems: FileProblem[];
  reading: Reading;
}

/** A Mac leaves files that start with a dot beside the real ones on a memory stick. */
function isGameFile(file: string): boolean {
  return (
    !file.startsWith('.') && [GAME_FILE_ENDING, ...EXPORT_ENDINGS].some((ending) => file.endsWith(ending))
  );
}

function stampOf(path: string): string {
  try {
    const { size, mtimeMs } = statSync(path);
    return `${size} ${mtimeMs}`;
  } catch {
    // Reading the file will name the cause.
    return '';
  }
}

function newScan(): Scan {
  return { entries: [], problems: [], reading: { done: 0, total: 0 } };
}

function contentsOf({ entries, problems }: Scan, reading: Reading | null): Contents {
  const isInPlace = ({ file, summary }: IndexEntry): boolean => file === summary.id + GAME_FILE_ENDING;
  const games = entries.filter(isInPlace).map(({ summary }) => summary);
  const strays = entries.filter((entry) => !isInPlace(entry)).map(({ file }) => file);
  return { reading, games, problems: [...problems], strays };
}

export function createCatalogue(dataDir: string, log: Log): Catalogue {
  const folder = gamesFolder(dataDir);
  let known: readonly IndexEntry[] | null = null;
  let current = newScan();
  let lastInLine: Promise<unknown> = Promise.resolve();
  let notYetStarted: Promise<Contents> | null = null;

  /** An id starts with its date, so the newest games come first. */
  async function listFiles(problems: FileProblem[]): Promise<string[]> {
    try {
      return (await readdir(folder)).filter(isGameFile).sort().reverse();
    } catch (error) {
      const detail = errorCode(error) ?? null;
      if (detail !== 'ENOENT') problems.push({ file: folder, cause: 'unreadable', line: null, detail });
      return [];
    }
  }

  async function scanFolder(): Promise<Contents> {
    notYetStarted = null;
    const before = known ?? (await readIndex(dataDir));
    const byFile = new Map(before.map((entry) => [entry.file, entry]));
    const scan = newScan();
    const { entries, problems } = scan;
    const files = await listFiles(problems);
    for (const [index, file] of files.entries()) {
      const path = join(folder, file);
      const stamp = stampOf(path);
      const entry = byFile.get(file);
      if (entry?.stamp === stamp) entries.push(entry);
      else {
        const read = readGameFile(path);
        if (read.ok) entries.push({ file, stamp, summary: summarise(read.record) });
        else if (read.problem.detail !== 'ENOENT') problems.push({ file, ...read.problem });
      }
      scan.reading = { done: index + 1, total: files.length };
      current = scan;
      await yieldToEventLoop();
    }
    known = entries;
    if (entries.length !== before.length || entries.some((entry, index) => entry !== before[index])) {
      await writeIndex(dataDir, entries).catch((error: unknown) =>
        log(`The book's index could not be saved: ${describeError(error)}`),
      );
    }
    return contentsOf(scan, null);
  }

  /** A scan that is under way may have passed a file that has just changed, so a question waits for the next. */
  function contents(): Promise<Contents> {
    notYetStarted ??= lastInLine.then(scanFolder, scanFolder);
    lastInLine = notYetStarted;
    return notYetStarted;
  }

  async function earlyContents(): Promise<Contents> {
    const whole = await Promise.race([contents(), setTimeout(EARLY_ANSWER_MS, null, { ref: false })]);
    return whole ?? contentsOf(current, current.reading);
  }

  return { contents, earlyContents, progress: () => current.reading };
}

/** The deleted games, each under the id that restores it. They are few, so they have no index. */
export async function readDeleted(
  dataDir: string,
): Promise<{ games: GameSummary[]; problems: FileProblem[] }> {
  const folder = deletedFolder(dataDir);
  const games: GameSummary[] = [];
  const problems: FileProblem[] = [];
  const files = await readdir(folder).catch((error: unknown) => {
    const detail = errorCode(error) ?? null;
    if (detail !== 'ENOENT') problems.push({ file: folder, cause: 'unreadable', line: null, detail });
    return [];
  });
  for (const file of files) {
    const id = basename(file, GAME_FILE_ENDING);
    if (id === file || !gameIdSchema.safeParse(id).success) continue;
    const read = readGameFile(join(folder, file));
    if (read.ok) games.push({ ...summarise(read.record), id });
    else if (read.problem.detail !== 'ENOENT') problems.push({ file, ...read.problem });
    await yieldToEventLoop();
  }
  return { games, problems };
}
