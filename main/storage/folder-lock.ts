import { spawnSync } from 'node:child_process';
import { closeSync, constants, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import type { Log } from '../log';
import { errorCode, retryWhileLocked } from './disk';

/** The `code` of the error that a second host on the same data folder gets. */
export const FOLDER_IN_USE = 'FOLDER_IN_USE';

/** Node passes these flags on without naming them. From libuv's `uv/win.h`, and macOS's `sys/fcntl.h`. */
const WINDOWS_EXLOCK = 0x10000000;
const WINDOWS_TEMPORARY = 0x40;
const MACOS_EXLOCK = 0x20;

/** Gives the open file that holds the lock. Throws EBUSY or EAGAIN when another process has it. */
type Lock = (folder: string) => number;

const lockOnWindows: Lock = (folder) => {
  const path = join(folder, 'host.lock');
  const flags = constants.O_CREAT | constants.O_RDWR | WINDOWS_EXLOCK | WINDOWS_TEMPORARY;
  return retryWhileLocked(`locking ${path}`, () => openSync(path, flags));
};

const lockOnMacos: Lock = (folder) =>
  openSync(folder, constants.O_RDONLY | constants.O_NONBLOCK | MACOS_EXLOCK);

/** Node has no flock(2). The lock that the program takes belongs to the open folder, so it outlasts the program. */
const lockWithFlock: Lock = (folder) => {
  const opened = openSync(folder, 'r');
  const { status } = spawnSync('flock', ['-n', '3'], { stdio: ['ignore', 'ignore', 'ignore', opened] });
  if (status === 0) return opened;
  closeSync(opened);
  throw Object.assign(new Error(`flock ended with ${status}`), { code: status === 1 ? 'EAGAIN' : 'ENOLCK' });
};

const LOCKS: Partial<Record<NodeJS.Platform, Lock>> = { win32: lockOnWindows, darwin: lockOnMacos };

/**
 * Keeps two hosts from writing to one game. The lock is the system's own, so it holds for every path and user,
 * and goes the moment its owner is killed. Where none can be had, hosting goes ahead without.
 * Returns the way to unlock.
 */
export function lockFolder(dataDir: string, log: Log): () => void {
  let held: number | null = null;
  try {
    mkdirSync(dataDir, { recursive: true });
    held = (LOCKS[process.platform] ?? lockWithFlock)(dataDir);
  } catch (error) {
    const code = errorCode(error);
    if (code === 'EBUSY' || code === 'EAGAIN') {
      throw Object.assign(new Error(`Another table is being hosted from ${dataDir}`), {
        code: FOLDER_IN_USE,
      });
    }
    log(`The folder could not be locked: ${code}`);
  }
  return () => {
    if (held !== null) closeSync(held);
    held = null;
  };
}
