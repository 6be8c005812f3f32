import { statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { summarise, type GameSummary } from '../../shared/analysis/summary';
import type { FileProblem } from '../../shared/protocol';
import { EXPORT_ENDING, type BookResults } from '../../shared/protocol/book';
import { describeError, type Log } from '../log';
import { errorCode } from '../storage/disk';
import { GAME_FILE_ENDING, gamesFolder, readGameFile } from '../storage/journal';
import { breather } from './breather';
import { readIndex, writeIndex, type IndexEntry } from './summary-index';

export interface Contents {
  /** Newest first. */
  readonly games: readonly GameSummary[];
  readonly problems: readonly FileProblem[];
  readonly strays: readonly string[];
}

/** What the games folder holds. Nothing is read before the first question, so a large book does not slow the start. */
export interface Catalogue {
  /** Reads only the files that have changed since they were summarised. */
  contents(): Promise<Contents>;
  progress(): BookResults['progress'];
}

/** A Mac leaves files that start with a dot beside the real ones on a memory stick. */
function isGameFile(file: string): boolean {
  return !file.startsWith('.') && (file.endsWith(GAME_FILE_ENDING) || file.endsWith(EXPORT_ENDING));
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

function contentsOf(entries: readonly IndexEntry[], problems: readonly FileProblem[]): Contents {
  const isInPlace = ({ file, summary }: IndexEntry): boolean => file === summary.id + GAME_FILE_ENDING;
  const games = entries
    .filter(isInPlace)
    .map(({ summary }) => ({ summary, time: Date.parse(summary.startedAt) }))
    .sort((a, b) => b.time - a.time)
    .map(({ summary }) => summary);
  return { games, problems, strays: entries.filter((entry) => !isInPlace(entry)).map(({ file }) => file) };
}

export function createCatalogue(dataDir: string, log: Log): Catalogue {
  const folder = gamesFolder(dataDir);
  let known: readonly IndexEntry[] | null = null;
  let lastScan: Promise<unknown> = Promise.resolve();
  let progress = { done: 0, total: 0 };

  async function listFiles(problems: FileProblem[]): Promise<string[]> {
    try {
      return (await readdir(folder)).filter(isGameFile).sort();
    } catch (error) {
      const detail = errorCode(error) ?? null;
      if (detail !== 'ENOENT') problems.push({ file: folder, cause: 'unreadable', line: null, detail });
      return [];
    }
  }

  async function scan(): Promise<Contents> {
    const before = known ?? (await readIndex(dataDir));
    const byFile = new Map(before.map((entry) => [entry.file, entry]));
    const entries: IndexEntry[] = [];
    const problems: FileProblem[] = [];
    const files = await listFiles(problems);
    const breathe = breather();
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
      progress = { done: index + 1, total: files.length };
      await breathe();
    }
    known = entries;
    if (entries.length !== before.length || entries.some((entry, index) => entry !== before[index])) {
      await writeIndex(dataDir, entries).catch((error: unknown) =>
        log(`The book's index could not be saved: ${describeError(error)}`),
      );
    }
    return contentsOf(entries, problems);
  }

  return {
    contents() {
      const next = lastScan.then(scan, scan);
      lastScan = next;
      return next;
    },
    progress: () => progress,
  };
}
