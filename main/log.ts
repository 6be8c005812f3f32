import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** People send the log to others for help, so it must never be given a card, a bid, a token or a code. */
export type Log = (line: string) => void;

const MAX_LOG_BYTES = 1024 * 1024;

/** Keeps the current log and the one before it. */
export function openLog(dataDir: string): { log: Log; path: string } {
  const path = join(dataDir, 'bondebridge.log');
  function log(line: string): void {
    try {
      const size = statSync(path, { throwIfNoEntry: false })?.size;
      if (size === undefined) mkdirSync(dataDir, { recursive: true });
      else if (size > MAX_LOG_BYTES) renameSync(path, join(dataDir, 'bondebridge.old.log'));
      appendFileSync(path, `${new Date().toISOString()} ${line}\n`);
    } catch {
      // A full disk is reported where the game is saved.
    }
  }
  return { log, path };
}

export function describeError(error: unknown): string {
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}
