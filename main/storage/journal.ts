import {
  closeSync,
  existsSync,
  fdatasyncSync,
  ftruncateSync,
  openSync,
  readFileSync,
  writeSync,
} from 'node:fs';
import type { DiskProblem } from '../../shared/protocol';
import { writeLine, writeRecord, type GameEvent, type GameRecord } from '../../shared/record';
import { continues } from '../../shared/book/copies';
import { retryWhileLocked, readBytes, replaceFile, tryWrite } from './disk';
import { gamePath, keepAsCopy, readGame } from './game-files';

/** Saves the game at the table, one line a move. */
export class Journal {
  /** What was last written, so that a file that another program has replaced is noticed. */
  private saved: { readonly id: string; readonly bytes: Buffer } | null = null;

  constructor(private readonly dataDir: string) {}

  /** Writes the whole game, which also drops a torn last line. */
  write(record: GameRecord): DiskProblem | null {
    return tryWrite(() => {
      const { id } = record.header;
      const path = gamePath(this.dataDir, id);
      const text = writeRecord(record);
      this.keepOtherMoves(path, record);
      replaceFile(path, text);
      this.saved = { id, bytes: Buffer.from(text) };
    });
  }

  /** `record` ends with `event`. It is on the disk when this returns null. */
  append(record: GameRecord, event: GameEvent): DiskProblem | null {
    const { saved } = this;
    if (saved?.id !== record.header.id) return this.write(record);
    const line = Buffer.from(writeLine(event));
    if (tryWrite(() => appendTo(gamePath(this.dataDir, saved.id), saved.bytes, line)))
      return this.write(record);
    this.saved = { id: saved.id, bytes: Buffer.concat([saved.bytes, line]) };
    return null;
  }

  /** A file that was put in the game's place, and holds anything that the game lacks, becomes a game of its own. */
  private keepOtherMoves(path: string, record: GameRecord): void {
    if (!existsSync(path)) return;
    const bytes = readBytes(path);
    if (bytes.length === 0 || this.saved?.bytes.equals(bytes)) return;
    const read = readGame(bytes);
    if (read.ok && continues(record, read.record)) return;
    keepAsCopy(path, read);
    // If the write that follows fails, the next try must not keep it again.
    this.saved = { id: '', bytes };
  }
}

/** The file is opened for each move, so that one that was moved or edited meanwhile is noticed and written anew. */
function appendTo(path: string, expected: Buffer, line: Buffer): void {
  const file = retryWhileLocked(`opening ${path}`, () => openSync(path, 'r+'));
  try {
    if (!readFileSync(file).equals(expected)) throw new Error('The file has changed');
    try {
      if (writeSync(file, line, 0, line.length, expected.length) < line.length)
        throw new Error('The write was cut short');
      fdatasyncSync(file);
    } catch (error) {
      // The move may be refused, so it must not turn up after a restart.
      ftruncateSync(file, expected.length);
      throw error;
    }
  } finally {
    closeSync(file);
  }
}
