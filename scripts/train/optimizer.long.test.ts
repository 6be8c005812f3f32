import { expect, test } from 'vitest';
import { createNeuralNet, FIRST_WIDTH, scoreOf } from '../../shared/bots/neural-net/neural-net';
import { Policy } from '../../shared/bots/playout/policy';
import { seededRandom } from '../../shared/bots/random';
import { range } from '../../shared/engine';
import { Optimizer, randomiseWeights } from './optimizer';
import { SelfPlay } from './self-play';

test('the gradient is the slope of the scores', () => {
  const net = createNeuralNet({ features: 4, featuresPerOption: 1 });
  randomiseWeights(net, seededRandom(1));
  net.weights.set(net.weights.subarray(0, 4 * FIRST_WIDTH).map((weight) => weight * 20));
  net.context.set([0, 1]);
  net.optionFeatures.set([2, 3]);
  const objective = () => {
    net.run(2, 2);
    return 2 * scoreOf(net, 0) - scoreOf(net, 1);
  };
  const before = objective();
  const optimizer = new Optimizer(net);
  optimizer.accumulate([2, -1], 2);
  net.weights.forEach((weight, index) => {
    net.weights[index] = weight + 0.001;
    expect((objective() - before) / 0.001).toBeCloseTo(optimizer.gradient[index], 1);
    net.weights[index] = weight;
  });
});

test('a little self-play makes more bids hold', () => {
  const [policy, random] = [new Policy(), seededRandom(1)];
  randomiseWeights(policy.bidNet, random);
  randomiseWeights(policy.cardNet, random);
  const selfPlay = new SelfPlay(policy, random);
  const [first, , last] = range(3).map(() => selfPlay.practise(250, { rate: 0.03, entropyWeight: 0.2 }));
  expect(last).toBeGreaterThan(first + 0.05);
});
