import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { stemOf } from '../../shared/book/versions';
import type { Imported } from '../../shared/protocol/book';
import { fitsInFile, type GameRecord } from '../../shared/record';
import { compareCopies } from '../../shared/book/copies';
import { moveFile, retryWhileLocked, tryWrite } from '../storage/disk';
import {
  freeCopyId,
  GAME_FILE_ENDING,
  gamePath,
  gamesFolder,
  keepAsCopy,
  readGameFile,
  writeGameAs,
} from '../storage/game-files';
import { success, badFile, refusal, unlessDiskFailed, type BookResult } from './replies';

/** The games' files. Each step is synchronous, so that none can cross a move at the table. */
export interface GameFolder {
  open(id: string): BookResult<GameRecord>;
  add(record: GameRecord): BookResult<Omit<Imported, 'torn'>>;
  remove(id: string): BookResult<null>;
  restore(id: string): BookResult<null>;
}

export function deletedFolder(dataDir: string): string {
  return join(dataDir, 'deleted');
}

function openFile(path: string): BookResult<GameRecord> {
  const read = readGameFile(path);
  if (read.ok) return success(read.record);
  return read.problem.detail === 'ENOENT'
    ? refusal('no-such-game')
    : badFile({ file: basename(path), ...read.problem });
}

/** A game that is in the way is kept under another id. */
function move(from: string, to: string): BookResult<null> {
  if (!existsSync(from)) return refusal('no-such-game');
  const problem = tryWrite(() => {
    if (existsSync(to)) keepAsCopy(to);
    moveFile(from, to);
  });
  return unlessDiskFailed(problem, null);
}

export function createGameFolder(dataDir: string, activeGameId: () => string | null): GameFolder {
  const folder = gamesFolder(dataDir);
  const deletedPath = (id: string): string => join(deletedFolder(dataDir), id + GAME_FILE_ENDING);
  const open = (id: string): BookResult<GameRecord> => openFile(gamePath(dataDir, id));

  function storedIds(): string[] {
    return readdirSync(folder)
      .filter((file) => file.endsWith(GAME_FILE_ENDING))
      .map((file) => basename(file, GAME_FILE_ENDING));
  }

  function store(
    record: GameRecord,
    id: string,
    outcome: Imported['outcome'],
  ): ReturnType<GameFolder['add']> {
    if (!fitsInFile({ header: { ...record.header, id }, events: record.events })) {
      return badFile({ file: id + GAME_FILE_ENDING, cause: 'too-large', line: null, detail: null });
    }
    return unlessDiskFailed(
      tryWrite(() => writeGameAs(folder, id, record)),
      { game: id, outcome },
    );
  }

  function add(record: GameRecord): ReturnType<GameFolder['add']> {
    const problem = tryWrite(() => mkdirSync(folder, { recursive: true }));
    if (problem) return refusal(problem);
    const { id } = record.header;
    const taken = storedIds().filter((other) => stemOf(other) === stemOf(id));
    const namesakes = taken.flatMap((other) => {
      const opened = open(other);
      return opened.ok ? [{ id: other, verdict: compareCopies(opened.result, record) }] : [];
    });
    const known = namesakes.find(({ verdict }) => verdict === 'known');
    if (known) return success({ game: known.id, outcome: 'known' });
    const shorter = namesakes.find(({ id, verdict }) => verdict === 'longer' && id !== activeGameId());
    if (shorter) return store(record, shorter.id, 'extended');
    const isFree = !taken.includes(id) && id !== activeGameId();
    return isFree ? store(record, id, 'added') : store(record, freeCopyId(folder, id), 'beside');
  }

  function restore(id: string): BookResult<null> {
    const path = deletedPath(id);
    if (!existsSync(gamePath(dataDir, id))) return move(path, gamePath(dataDir, id));
    // An import has taken the id since.
    const opened = openFile(path);
    const added = opened.ok ? add(opened.result) : opened;
    if (!added.ok) return added;
    return unlessDiskFailed(
      tryWrite(() => retryWhileLocked(`removing ${path}`, () => rmSync(path))),
      null,
    );
  }

  return {
    open,
    add,
    remove: (id) =>
      id === activeGameId() ? refusal('at-table') : move(gamePath(dataDir, id), deletedPath(id)),
    restore,
  };
}
