import { parentPort } from 'node:worker_threads';
import { spawnFromSource } from '../../main/thinker/thread';
import { range } from '../../shared/engine';
import type { Settings } from './settings';

/** Runs the tasks 0 to `tasks` − 1 on several threads. `file` must call `serve`, and finds `settings` in `workerData`. */
export async function runOnThreads<Result>(
  file: string,
  settings: Settings,
  tasks: number,
  onProgress: (results: readonly Result[]) => void,
): Promise<Result[]> {
  const results: Result[] = [];
  const workers = range(Math.min(tasks, settings.threads)).map(() =>
    spawnFromSource(file, { workerData: settings }),
  );
  let next = 0;
  try {
    await new Promise<void>((resolve, reject) => {
      for (const worker of workers) {
        worker
          .on('error', reject)
          .on('exit', (code) => reject(new Error(`A thread ended early, with code ${code}`)));
        worker.on('message', (result: Result) => {
          results.push(result);
          onProgress(results);
          if (next < tasks) worker.postMessage(next++);
          if (results.length === tasks) resolve();
        });
        worker.postMessage(next++);
      }
    });
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return results;
}

/** A task that fails ends the thread with its error, and so the whole run. */
export function serveTasks(work: (task: number) => Promise<unknown>): void {
  parentPort?.on(
    'message',
    (task: number) => void work(task).then((result) => parentPort?.postMessage(result)),
  );
}

/** On a terminal the line is rewritten. In a log there is a line for every twentieth of the work. */
export function showProgress(done: number, tasks: number, line: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${done < tasks ? line : ''}`);
  else if (done % Math.ceil(tasks / 20) === 0) process.stderr.write(`${line}\n`);
}
