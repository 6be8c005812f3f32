import { writeFileSync } from 'atomically';
import type { DiskProblem } from '../../shared/protocol';

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | null)?.code;
}

/** Runs a write, and names what stopped it. */
export function tryWrite(write: () => void): DiskProblem | null {
  try {
    write();
    return null;
  } catch (error) {
    const code = errorCode(error);
    if (code === 'ENOSPC' || code === 'EDQUOT' || code === 'EFBIG') return 'disk-full';
    return code === 'EROFS' || code === 'EACCES' || code === 'EPERM' ? 'disk-read-only' : 'disk-error';
  }
}

/** A crash leaves the old file or the new one, never a mix. Makes the folder. Only its owner may read the file. */
export function replaceFile(path: string, text: string): void {
  // The library's own retries block the thread, so they are kept short.
  writeFileSync(path, text, { mode: 0o600, timeout: 200 });
}
