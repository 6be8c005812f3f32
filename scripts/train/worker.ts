import { parentPort, workerData } from 'node:worker_threads';
import { Policy } from '../../shared/bots/playout/policy';
import { seededRandom } from '../../shared/bots/random';
import { SelfPlay, type Hyperparameters } from './self-play';

export interface Weights {
  readonly bids: Float32Array;
  readonly cards: Float32Array;
}

export interface Epoch {
  readonly weights: Weights;
  readonly hyperparameters: Hyperparameters;
  readonly rounds: number;
}

export interface Progress {
  readonly weights: Weights;
  readonly exactRate: number;
}

const policy = new Policy();
const selfPlay = new SelfPlay(policy, seededRandom(workerData as number));

parentPort?.on('message', ({ weights, hyperparameters, rounds }: Epoch) => {
  const { bidNet, cardNet } = policy;
  bidNet.weights.set(weights.bids);
  cardNet.weights.set(weights.cards);
  const exactRate = selfPlay.practise(rounds, hyperparameters);
  const learned = { bids: bidNet.weights.slice(), cards: cardNet.weights.slice() };
  parentPort?.postMessage({ weights: learned, exactRate } satisfies Progress);
});
