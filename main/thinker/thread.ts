import type { Worker } from 'node:worker_threads';
import type { BotReply, Job, Report } from './job';

/** A worker that starts when first needed, and is replaced when it crashes or hangs. One job at a time. */
export interface Thread {
  /** `makeJob` is called once the worker is ready, and gives null if the job is no longer wanted. */
  run(makeJob: () => Job | null): Promise<BotReply | null>;
  stop(): Promise<void>;
}

/** Far beyond any honest job or start, even on a slow and busy laptop. */
export const HUNG_AFTER_MS = 15_000;

function nextReport(worker: Worker): Promise<Report> {
  return new Promise((resolve, reject) => {
    const stopListening = (): void => {
      clearTimeout(watchdog);
      worker.off('message', onReport).off('error', onError).off('exit', onExit);
    };
    const onReport = (report: Report): void => {
      stopListening();
      resolve(report);
    };
    const onError = (error: Error): void => {
      stopListening();
      reject(error);
    };
    const onExit = (code: number): void => onError(new Error(`the thread ended with code ${code}`));
    const watchdog = setTimeout(() => onError(new Error('the thread hung')), HUNG_AFTER_MS);
    worker.on('message', onReport).on('error', onError).on('exit', onExit);
  });
}

export function createThread(spawn: () => Worker): Thread {
  let current: Worker | null = null;

  async function stop(): Promise<void> {
    const worker = current;
    current = null;
    await worker?.terminate();
  }

  async function start(): Promise<Worker> {
    const worker = spawn();
    const forget = (): void => {
      if (current === worker) current = null;
    };
    current = worker.on('error', forget).on('exit', forget);
    await nextReport(worker);
    // An idle thread must not keep the process alive; a job's watchdog does while it runs.
    worker.unref();
    return worker;
  }

  async function exchange(makeJob: () => Job | null): Promise<Report | null> {
    const worker = current ?? (await start());
    const job = makeJob();
    if (!job) return null;
    worker.postMessage(job);
    return nextReport(worker);
  }

  async function run(makeJob: () => Job | null): Promise<BotReply | null> {
    const report = await exchange(makeJob).catch((error: unknown) => {
      void stop();
      throw error;
    });
    if (report?.kind === 'failure') throw new Error(report.message);
    return report?.kind === 'answer' ? report.answer : null;
  }

  return { run, stop };
}
