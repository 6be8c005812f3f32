import {
  closeSync,
  existsSync,
  fchownSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { retryifySync } from 'stubborn-utils';
import type { DiskProblem } from '../../shared/protocol';

/** The wait blocks the thread, so it stays well below the time after which a phone gives the host up. */
const RETRY_MS = 1000;
const REFUSALS = ['EACCES', 'EPERM'];

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | null)?.code;
}

/** On Windows, a scanner or a backup that has a file open makes it busy, or forbids renaming it. */
function isLocked(error: unknown): boolean {
  return process.platform === 'win32' && ['EBUSY', ...REFUSALS].includes(errorCode(error) ?? '');
}

/** Tasks whose file stayed locked. The table retries them every second, so they get no second wait. */
const stillLocked = new Set<string>();

/** Tries a step again for as long as another program holds its file for a moment. `task` names the step. */
export function retryWhileLocked<Result>(task: string, step: () => Result): Result {
  const timeout = stillLocked.has(task) ? 0 : RETRY_MS;
  try {
    const result = retryifySync(step, { isRetriable: isLocked })({ timeout })();
    stillLocked.delete(task);
    return result;
  } catch (error) {
    if (isLocked(error)) stillLocked.add(task);
    throw error;
  }
}

/** Runs a write, and names what stopped it. */
export function tryWrite(write: () => void): DiskProblem | null {
  try {
    write();
    return null;
  } catch (error) {
    const { code = '', syscall } = error as NodeJS.ErrnoException;
    if (code === 'ENOSPC' || code === 'EDQUOT' || code === 'EFBIG') return 'disk-full';
    if (syscall === 'rename' && isLocked(error)) return 'disk-error';
    return code === 'EROFS' || REFUSALS.includes(code) ? 'disk-read-only' : 'disk-error';
  }
}

export function readBytes(path: string): Buffer {
  return retryWhileLocked(`reading ${path}`, () => readFileSync(path));
}

/** Creates the destination's folder if it is missing. */
export function moveFile(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  retryWhileLocked(`moving to ${to}`, () => renameSync(from, to));
}

function writeDraft(draft: string, target: string, text: string): void {
  const file = openSync(draft, 'w', 0o600);
  try {
    // A run as root must not take the file from its owner.
    const old = process.getuid?.() === 0 && statSync(target, { throwIfNoEntry: false });
    if (old && old.uid !== 0) fchownSync(file, old.uid, old.gid);
    writeFileSync(file, text);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/**
 * A crash leaves the old file or the new one, never a mix. Makes the folder. Only its owner may read the file.
 * The libraries for this listen for signals and raise them again, which cuts the orderly close short.
 */
export function replaceFile(path: string, text: string): void {
  const target = existsSync(path) ? realpathSync(path) : path;
  const draft = `${target}.tmp-${process.pid}`;
  mkdirSync(dirname(target), { recursive: true });
  try {
    writeDraft(draft, target, text);
    moveFile(draft, target);
  } catch (error) {
    tryWrite(() => rmSync(draft, { force: true }));
    throw error;
  }
}

/** No write takes this long, so an older draft's process number has passed to another program. */
const ABANDONED_MS = 60_000;

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** Clears away what `replaceFile` leaves when its process is killed. A draft that another process is writing stays. */
export function removeAbandonedDrafts(folder: string): void {
  tryWrite(() => {
    for (const name of readdirSync(folder)) {
      const pid = Number(/\.jsonl?\.tmp-(\d+)$/.exec(name)?.[1]);
      if (!pid) continue;
      const path = join(folder, name);
      tryWrite(() => {
        const isInUse =
          pid !== process.pid && isRunning(pid) && Date.now() - statSync(path).mtimeMs < ABANDONED_MS;
        if (!isInUse) rmSync(path);
      });
    }
  });
}
