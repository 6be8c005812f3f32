// Trains the bots' two networks from nothing, by self-play. docs/bots.md describes the method.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { packWeights } from '../shared/bots/network/packing';
import { Policy } from '../shared/bots/playout/policy';
import { seededRandom } from '../shared/bots/random';
import { randomiseWeights } from './train/learner';
import { SelfPlay } from './train/self-play';

const { values } = parseArgs({
  options: {
    rounds: { type: 'string', default: '2000000' },
    seed: { type: 'string', default: '1' },
    rate: { type: 'string', default: '0.004' },
    out: { type: 'string', default: resolve(import.meta.dirname, '../shared/bots/network/weights.json') },
  },
});
const rounds = Number(values.rounds);
const random = seededRandom(Number(values.seed));
const policy = new Policy();
randomiseWeights(policy.bidNetwork, random);
randomiseWeights(policy.cardNetwork, random);
const selfPlay = new SelfPlay(policy, random);

for (let round = 1; round <= rounds; round++) {
  const left = 1 - round / rounds;
  selfPlay.playRound({ rate: Number(values.rate) * (0.02 + left), softness: 0.15 + 0.25 * left ** 2 });
  if (round % Math.ceil(rounds / 10) !== 0 && round < rounds) continue;
  const exact = ((100 * selfPlay.hits) / selfPlay.seats).toFixed(1);
  const seconds = (process.cpuUsage().user / 1e6).toFixed(0);
  console.log(`${round} rounds, ${selfPlay.decisions} decisions studied, ${exact}% exact bids, ${seconds} s`);
  selfPlay.hits = selfPlay.seats = 0;
  const weights = {
    bids: packWeights(policy.bidNetwork.weights),
    cards: packWeights(policy.cardNetwork.weights),
  };
  writeFileSync(values.out, `${JSON.stringify(weights, null, 2)}\n`);
}
