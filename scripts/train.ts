// Trains the bots' two neural nets from nothing, by self-play. docs/bots.md describes the method.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Worker } from 'node:worker_threads';
import { spawnFromSource } from '../main/thinker/thread';
import { packWeights } from '../shared/bots/neural-net/neural-net';
import { Policy } from '../shared/bots/playout/policy';
import { seededRandom } from '../shared/bots/random';
import { range, sum } from '../shared/engine';
import { showProgress } from './arena/pool';
import { wholeNumber } from './arena/settings';
import { randomiseWeights } from './train/optimizer';
import type { Progress, Epoch, Weights } from './train/worker';

/** Each thread learns alone for so many rounds, and then their weights are averaged. */
const ROUNDS_PER_EPOCH = 1000;

const { values } = parseArgs({
  options: {
    rounds: { type: 'string', default: '2400000' },
    threads: { type: 'string', default: '2' },
    seed: { type: 'string', default: '1' },
    out: { type: 'string', default: join(import.meta.dirname, '../shared/bots/neural-net/weights.json') },
  },
});
const threads = wholeNumber('threads', values.threads, 1, 256);
const seed = wholeNumber('seed', values.seed, 0, 1e6);
const epochs = Math.ceil(wholeNumber('rounds', values.rounds, 1, 1e10) / threads / ROUNDS_PER_EPOCH);

function randomWeights(): Weights {
  const { bidNet, cardNet } = new Policy();
  const random = seededRandom(seed);
  randomiseWeights(bidNet, random);
  randomiseWeights(cardNet, random);
  return { bids: bidNet.weights.slice(), cards: cardNet.weights.slice() };
}

function average(progress: readonly Progress[], net: keyof Weights): Float32Array {
  const all = progress.map(({ weights }) => weights[net]);
  const total = all.reduce((sums, each) => sums.map((weight, index) => weight + (each[index] ?? 0)));
  return total.map((weight) => weight / all.length);
}

async function practise(worker: Worker, epoch: Epoch): Promise<Progress> {
  worker.postMessage(epoch);
  const [progress] = (await once(worker, 'message')) as [Progress];
  return progress;
}

const workers = range(threads).map((thread) =>
  spawnFromSource(join(import.meta.dirname, 'train/worker.ts'), { workerData: seed * 1000 + thread + 1 }),
);
let weights = randomWeights();
for (let done = 1; done <= epochs; done++) {
  const left = 1 - done / epochs;
  const hyperparameters = { rate: 0.005 * (0.02 + left), entropyWeight: 0.15 + 0.25 * left ** 2 };
  const epoch = { weights, hyperparameters, rounds: ROUNDS_PER_EPOCH };
  const progress = await Promise.all(workers.map((worker) => practise(worker, epoch)));
  weights = { bids: average(progress, 'bids'), cards: average(progress, 'cards') };
  const exact = (100 * sum(progress.map(({ exactRate }) => exactRate))) / threads;
  showProgress(done, epochs, `${done * threads * ROUNDS_PER_EPOCH} rounds: ${exact.toFixed(0)}% exact bids`);
}
await Promise.all(workers.map((worker) => worker.terminate()));

const packed = { bids: packWeights(weights.bids), cards: packWeights(weights.cards) };
writeFileSync(values.out, `${JSON.stringify(packed, null, 2)}\n`);
console.log(
  `Wrote ${values.out}, after ${(process.cpuUsage().user / 6e7).toFixed(1)} minutes of processor time.`,
);
