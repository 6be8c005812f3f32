import {
  closeSync,
  existsSync,
  fdatasyncSync,
  fstatSync,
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

interface Saved {
  readonly id: string;
  readonly bytes: Buffer;
  /** The file's stamp after the last move. While it is the same, the file need not be read to be trusted. */
  readonly stamp?: string;
}

/** Saves the game at the table, one line a move. */
export class Journal {
  /** What was last written, so that a file that another program has replaced is noticed. */
  private saved: Saved | null = null;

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
    const path = gamePath(this.dataDir, saved.id);
    const problem = tryWrite(() => (this.saved = appendTo(path, saved, Buffer.from(writeLine(event)))));
    return problem && this.write(record);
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

function stampOf(file: number): string {
  const { ino, size, mtimeMs, ctimeMs } = fstatSync(file);
  return `${ino}/${size}/${mtimeMs}/${ctimeMs}`;
}

/** The file is opened for each move, so that one that was moved or edited meanwhile is noticed and written anew. */
function appendTo(path: string, { id, bytes: expected, stamp }: Saved, line: Buffer): Saved {
  const file = retryWhileLocked(`opening ${path}`, () => openSync(path, 'r+'));
  try {
    if (stampOf(file) !== stamp && !readFileSync(file).equals(expected))
      throw new Error('The file has changed');
    try {
      if (writeSync(file, line, 0, line.length, expected.length) < line.length)
        throw new Error('The write was cut short');
      fdatasyncSync(file);
    } catch (error) {
      // The move may be refused, so it must not turn up after a restart.
      ftruncateSync(file, expected.length);
      throw error;
    }
    return { id, bytes: Buffer.concat([expected, line]), stamp: stampOf(file) };
  } finally {
    closeSync(file);
  }
}
