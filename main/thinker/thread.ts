import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Worker, type WorkerOptions } from 'node:worker_threads';
import type { Advice, Move } from '../../shared/bots';
import type { GameView } from '../../shared/engine';
import type { BotLevel } from '../../shared/protocol';
import type { Hint } from '../../shared/protocol/hint';

export type Question =
  | { readonly kind: 'move'; readonly view: GameView; readonly level: BotLevel }
  | { readonly kind: 'hint' | 'advice'; readonly view: GameView };

export interface BotReplies {
  readonly move: Move;
  readonly hint: Hint;
  readonly advice: Advice;
}

export type BotReply = BotReplies[Question['kind']];

/** Advice ignores the seed and the time, so that it is always the same. */
export interface Job {
  readonly question: Question;
  readonly seed: number;
  readonly thinkMs: number;
}

export type Report =
  | { readonly kind: 'ready' }
  | { readonly kind: 'answer'; readonly answer: BotReply }
  | { readonly kind: 'failure'; readonly message: string };

/** A thread does not inherit its parent's TypeScript loader, so it registers its own. */
export function spawnFromSource(file: string, options: WorkerOptions = {}): Worker {
  const entry = JSON.stringify(pathToFileURL(file).href);
  const boot = `import('tsx/esm/api').then(({ register }) => (register(), import(${entry})))`;
  return new Worker(boot, { ...options, eval: true, execArgv: [] });
}

/** The build puts the thread's entry beside the bundle that holds this file. */
export function spawnThinkingThread(): Worker {
  const here = fileURLToPath(import.meta.url);
  if (here.endsWith('.ts')) return spawnFromSource(join(dirname(here), 'worker.ts'));
  // The search allocates little, and the default nursery would cost tens of megabytes.
  return new Worker(join(dirname(here), 'thinker.js'), { resourceLimits: { maxYoungGenerationSizeMb: 2 } });
}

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
