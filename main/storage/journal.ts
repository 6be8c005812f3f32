import {
  closeSync,
  fdatasyncSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readFileSync,
  statSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import type { DiskProblem } from '../../shared/protocol';
import {
  decodeGameFile,
  failedRead,
  MAX_FILE_BYTES,
  readRecord,
  writeLine,
  writeRecord,
  type GameEvent,
  type GameRecord,
  type ReadResult,
} from '../../shared/record';
import { errorCode, replaceFile, tryWrite } from './disk';

export const GAME_FILE_ENDING = '.jsonl';

export function gamesFolder(dataDir: string): string {
  return join(dataDir, 'games');
}

export function gamePath(dataDir: string, id: string): string {
  return join(gamesFolder(dataDir), id + GAME_FILE_ENDING);
}

/** Never throws, and never changes the file. */
export function readGameFile(path: string): ReadResult {
  try {
    if (statSync(path).size > MAX_FILE_BYTES) return failedRead('too-large');
    return readRecord(decodeGameFile(readFileSync(path)));
  } catch (error) {
    return failedRead('unreadable', null, errorCode(error) ?? null);
  }
}

/** Saves the game at the table, one line a move. */
export class Journal {
  /** What is known to be on the disk. Null after a failure, when the file may end in half a line. */
  private saved: { readonly id: string; readonly bytes: number } | null = null;

  constructor(private readonly dataDir: string) {}

  /** Writes the whole game, which also drops a torn last line. */
  write(record: GameRecord): DiskProblem | null {
    this.saved = null;
    return tryWrite(() => {
      const { id } = record.header;
      const text = writeRecord(record);
      replaceFile(gamePath(this.dataDir, id), text);
      this.saved = { id, bytes: Buffer.byteLength(text) };
    });
  }

  /** `record` ends with `event`. It is on the disk when this returns null. */
  append(record: GameRecord, event: GameEvent): DiskProblem | null {
    const { saved } = this;
    if (saved?.id !== record.header.id) return this.write(record);
    const line = Buffer.from(writeLine(event));
    if (tryWrite(() => appendAt(gamePath(this.dataDir, saved.id), saved.bytes, line)))
      return this.write(record);
    this.saved = { id: saved.id, bytes: saved.bytes + line.length };
    return null;
  }
}

/** The file is opened for each move, so that one that was moved or edited meanwhile is noticed and written anew. */
function appendAt(path: string, position: number, line: Buffer): void {
  const file = openSync(path, 'r+');
  try {
    if (fstatSync(file).size !== position) throw new Error('The file has changed');
    try {
      if (writeSync(file, line, 0, line.length, position) < line.length)
        throw new Error('The write was cut short');
      fdatasyncSync(file);
    } catch (error) {
      // The move may be refused, so it must not turn up after a restart.
      ftruncateSync(file, position);
      throw error;
    }
  } finally {
    closeSync(file);
  }
}
