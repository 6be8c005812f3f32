import { fork, type ChildProcess } from 'node:child_process';
import { withFolder } from '../../scripts/testing/temporary-folder';
import type { Effort, Figure } from '../figure';

/** For one step. The longest is a phone's being missed by the host, which takes about 20 s. */
const PATIENCE_MS = 45_000;

type Message = { readonly step: string } | { readonly figures: Figure[] };

/** With its hosts and apps. A browser ends by itself when its pipe closes. */
function endAll(child: ChildProcess): void {
  try {
    if (process.platform === 'win32' || child.pid === undefined) child.kill('SIGKILL');
    else process.kill(-child.pid, 'SIGKILL');
  } catch {
    // They had all ended.
  }
}

/** Runs a benchmark in a process of its own. If it breaks or hangs, the error names the step that it was at. */
export function supervise(file: URL, { repetitions }: Effort, patienceMs = PATIENCE_MS): Promise<Figure[]> {
  return withFolder(async (folder) => {
    const child = fork(new URL('one-benchmark.ts', import.meta.url), [file.href, String(repetitions)], {
      execArgv: ['--import', 'tsx'],
      env: { ...process.env, TMPDIR: folder },
      detached: true,
    });
    let step = 'starting';
    let watchdog: NodeJS.Timeout | undefined;
    try {
      return await new Promise<Figure[]>((resolve, reject) => {
        const fail = (how: string): void => reject(new Error(`The benchmark ${how} while ${step}`));
        watchdog = setTimeout(fail, PATIENCE_MS, 'hung');
        child.on('error', reject).on('exit', () => fail('broke'));
        child.on('message', (message: Message) => {
          if ('figures' in message) return resolve(message.figures);
          step = message.step;
          clearTimeout(watchdog);
          watchdog = setTimeout(fail, patienceMs, `hung for ${patienceMs / 1000} s`);
        });
      });
    } finally {
      clearTimeout(watchdog);
      endAll(child);
    }
  });
}
