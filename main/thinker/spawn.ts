import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Worker, type WorkerOptions } from 'node:worker_threads';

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
