import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { copyId } from '../../shared/book/versions';
import { failedRead, MAX_FILE_BYTES, readRecord, writeRecord } from '../../shared/record';
import type { GameRecord, ReadResult } from '../../shared/record';
import { decodeLines } from './decode';
import { errorCode, moveFile, readBytes, replaceFile } from './disk';

export const GAME_FILE_ENDING = '.jsonl';

export function gamesFolder(dataDir: string): string {
  return join(dataDir, 'games');
}

export function gamePath(dataDir: string, id: string): string {
  return join(gamesFolder(dataDir), id + GAME_FILE_ENDING);
}

export function readGame(bytes: Buffer): ReadResult {
  return bytes.length > MAX_FILE_BYTES ? failedRead('too-large') : readRecord(decodeLines(bytes));
}

/** Never throws, and never changes the file. */
export function readGameFile(path: string): ReadResult {
  try {
    return statSync(path).size > MAX_FILE_BYTES ? failedRead('too-large') : readGame(readBytes(path));
  } catch (error) {
    return failedRead('unreadable', null, errorCode(error) ?? null);
  }
}

export function freeCopyId(folder: string, id: string): string {
  for (let number = 2; ; number++) {
    const copy = copyId(id, number);
    if (!existsSync(join(folder, copy + GAME_FILE_ENDING))) return copy;
  }
}

export function writeGameAs(folder: string, id: string, { header, events }: GameRecord): void {
  replaceFile(join(folder, id + GAME_FILE_ENDING), writeRecord({ header: { ...header, id }, events }));
}

/** Keeps what a file holds under an id of its own, before another game takes its place. */
export function keepAsCopy(path: string, read = readGameFile(path)): void {
  const folder = dirname(path);
  const id = freeCopyId(folder, basename(path, GAME_FILE_ENDING));
  if (read.ok) writeGameAs(folder, id, read.record);
  else moveFile(path, join(folder, id + GAME_FILE_ENDING));
}
