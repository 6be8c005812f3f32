import { expect, test } from 'vitest';
import { createNetwork, FIRST_WIDTH, scoreOf } from '../../shared/bots/network/network';
import { Policy } from '../../shared/bots/playout/policy';
import { seededRandom } from '../../shared/bots/random';
import { range } from '../../shared/engine';
import { Learner, randomiseWeights } from './learner';
import { SelfPlay } from './self-play';

test('the gradient is the slope of the scores', () => {
  const network = createNetwork({ features: 4, featuresPerOption: 1 });
  randomiseWeights(network, seededRandom(1));
  network.weights.set(network.weights.subarray(0, 4 * FIRST_WIDTH).map((weight) => weight * 20));
  network.context.set([0, 1]);
  network.optionFeatures.set([2, 3]);
  const objective = () => {
    network.run(2, 2);
    return 2 * scoreOf(network, 0) - scoreOf(network, 1);
  };
  const before = objective();
  const learner = new Learner(network);
  learner.learn([2, -1], 2);
  network.weights.forEach((weight, index) => {
    network.weights[index] = weight + 0.001;
    expect((objective() - before) / 0.001).toBeCloseTo(learner.gradient[index], 1);
    network.weights[index] = weight;
  });
});

test('a little self-play makes more bids hold', () => {
  const [policy, random] = [new Policy(), seededRandom(1)];
  randomiseWeights(policy.bidNetwork, random);
  randomiseWeights(policy.cardNetwork, random);
  const selfPlay = new SelfPlay(policy, random);
  const [first, , last] = range(3).map(() => selfPlay.practise(250, { rate: 0.03, softness: 0.2 }));
  expect(last).toBeGreaterThan(first + 0.05);
});
