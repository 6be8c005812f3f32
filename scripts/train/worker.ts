import { parentPort, workerData } from 'node:worker_threads';
import { Policy } from '../../shared/bots/playout/policy';
import { seededRandom } from '../../shared/bots/random';
import { SelfPlay, type Lesson } from './self-play';

export interface Weights {
  readonly bids: Float32Array;
  readonly cards: Float32Array;
}

export interface Stint {
  readonly weights: Weights;
  readonly lesson: Lesson;
  readonly rounds: number;
}

export interface Progress {
  readonly weights: Weights;
  readonly exactRate: number;
}

const policy = new Policy();
const selfPlay = new SelfPlay(policy, seededRandom(workerData as number));

parentPort?.on('message', ({ weights, lesson, rounds }: Stint) => {
  const { bidNetwork, cardNetwork } = policy;
  bidNetwork.weights.set(weights.bids);
  cardNetwork.weights.set(weights.cards);
  const exactRate = selfPlay.practise(rounds, lesson);
  const learned = { bids: bidNetwork.weights.slice(), cards: cardNetwork.weights.slice() };
  parentPort?.postMessage({ weights: learned, exactRate } satisfies Progress);
});
