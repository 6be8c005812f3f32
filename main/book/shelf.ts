import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { holdsAllOf } from '../../shared/analysis/settled';
import type { Imported } from '../../shared/protocol/book';
import { sheetOf, writeRecord, type GameRecord } from '../../shared/record';
import { replaceFile, tryWrite } from '../storage/disk';
import { GAME_FILE_ENDING, gamePath, gamesFolder, readGameFile } from '../storage/journal';
import { answer, badFile, refusal, unlessDiskFailed, type Answer } from './replies';

/** The games' files. Each step is synchronous, so that none can cross a move at the table. */
export interface Shelf {
  open(id: string): Answer<GameRecord>;
  add(record: GameRecord): Answer<Omit<Imported, 'torn'>>;
  remove(id: string): Answer<null>;
  restore(id: string): Answer<null>;
}

const COPY_MARK = '-copy-';
/** Leaves room for the mark and a number within the longest id. */
const STEM_LENGTH = 54;

function stemOf(id: string): string {
  return id.replace(new RegExp(`${COPY_MARK}\\d+$`), '').slice(0, STEM_LENGTH);
}

function openFile(path: string): Answer<GameRecord> {
  const read = readGameFile(path);
  if (read.ok) return answer(read.record);
  return read.problem.detail === 'ENOENT'
    ? refusal('no-such-game')
    : badFile({ file: basename(path), ...read.problem });
}

/** An export from before an undo or a new name looks longer than the game, and must not replace it. */
function isOutgrown(stored: GameRecord, imported: GameRecord): boolean {
  const wasAmended = stored.events.some(({ type }) => type === 'undo' || type === 'rename');
  const hasMoreRounds = sheetOf(imported).rows.length > sheetOf(stored).rows.length;
  return holdsAllOf(imported, stored) && (hasMoreRounds || !wasAmended);
}

function move(from: string, to: string): Answer<null> {
  if (!existsSync(from)) return refusal('no-such-game');
  const problem = tryWrite(() => {
    mkdirSync(dirname(to), { recursive: true });
    renameSync(from, to);
  });
  return unlessDiskFailed(problem, null);
}

export function createShelf(dataDir: string, activeGameId: () => string | null): Shelf {
  const deletedPath = (id: string): string => join(dataDir, 'deleted', id + GAME_FILE_ENDING);
  const open = (id: string): Answer<GameRecord> => openFile(gamePath(dataDir, id));

  function storedIds(): string[] {
    return readdirSync(gamesFolder(dataDir))
      .filter((file) => file.endsWith(GAME_FILE_ENDING))
      .map((file) => basename(file, GAME_FILE_ENDING));
  }

  function store(record: GameRecord, id: string, outcome: Imported['outcome']): ReturnType<Shelf['add']> {
    const text = writeRecord({ header: { ...record.header, id }, events: record.events });
    const problem = tryWrite(() => replaceFile(gamePath(dataDir, id), text));
    return unlessDiskFailed(problem, { game: id, outcome });
  }

  function add(record: GameRecord): ReturnType<Shelf['add']> {
    const problem = tryWrite(() => mkdirSync(gamesFolder(dataDir), { recursive: true }));
    if (problem) return refusal(problem);
    const { id } = record.header;
    const taken = storedIds().filter((other) => stemOf(other) === stemOf(id));
    const namesakes = taken.flatMap((other) => {
      const opened = open(other);
      return opened.ok ? [{ id: other, record: opened.result }] : [];
    });
    const known = namesakes.find((stored) => holdsAllOf(stored.record, record));
    if (known) return answer({ game: known.id, outcome: 'known' });
    const shorter = namesakes.find((stored) => isOutgrown(stored.record, record));
    if (shorter)
      return shorter.id === activeGameId() ? refusal('at-table') : store(record, shorter.id, 'extended');
    if (!taken.includes(id)) return store(record, id, 'added');
    let copy = 2;
    while (taken.includes(stemOf(id) + COPY_MARK + copy)) copy++;
    return store(record, stemOf(id) + COPY_MARK + copy, 'beside');
  }

  function restore(id: string): Answer<null> {
    if (!existsSync(gamePath(dataDir, id))) return move(deletedPath(id), gamePath(dataDir, id));
    // An import has taken the id since.
    const opened = openFile(deletedPath(id));
    const added = opened.ok ? add(opened.result) : opened;
    if (!added.ok) return added;
    rmSync(deletedPath(id));
    return answer(null);
  }

  return {
    open,
    add,
    remove: (id) =>
      id === activeGameId() ? refusal('at-table') : move(gamePath(dataDir, id), deletedPath(id)),
    restore,
  };
}
