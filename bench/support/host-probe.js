// Loaded into the built host with --import, where it answers the benchmarks over IPC.
import { once } from 'node:events';
import { isMainThread, Worker } from 'node:worker_threads';

let worker;
let isThinking = false;
let thought;

async function thinkUntilStopped(job) {
  let thoughts = 0;
  while (isThinking) {
    worker.postMessage(job);
    const [report] = await once(worker, 'message');
    if (report.kind !== 'answer') throw new Error(`The bot did not think: ${report.message}`);
    thoughts++;
  }
  return thoughts;
}

const answers = {
  /** Keeps the host's own bot thread busy with one decision, over and over. */
  async think(job) {
    if (!worker) {
      worker = new Worker(new URL('../../out/main/thinker.js', import.meta.url), { execArgv: [] });
      await once(worker, 'message');
    }
    isThinking = true;
    thought = thinkUntilStopped(job);
    return null;
  },
  rest() {
    isThinking = false;
    return thought;
  },
  heap() {
    // The second pass takes what the first one's finalisers let go.
    globalThis.gc();
    globalThis.gc();
    return process.memoryUsage().heapUsed;
  },
};

if (isMainThread) process.on('message', async ([name, detail]) => process.send(await answers[name](detail)));
