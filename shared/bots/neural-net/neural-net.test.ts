import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range, sum, viewFor } from '../../engine';
import { trainedPolicy } from '../playout/policy';
import { seededRandom } from '../random';
import { knowledgeOf } from '../search/knowledge';
import { anyDecision } from '../test-kit';
import {
  createNeuralNet,
  FIRST_WIDTH,
  packWeights,
  scoreOf,
  SECOND_WIDTH,
  unpackWeights,
  weightOffsets,
} from './neural-net';

const shape = { features: 300, featuresPerOption: 2 };

function randomNet() {
  const net = createNeuralNet(shape);
  const random = seededRandom(1);
  net.weights.set(net.weights.map(() => random() - 0.5));
  return net;
}

function plainScore({ weights }, features) {
  const { dense, bias, output } = weightOffsets(shape);
  const first = range(FIRST_WIDTH).map((unit) =>
    Math.max(0, sum(features.map((row) => weights[row * FIRST_WIDTH + unit]))),
  );
  const second = range(SECOND_WIDTH).map((unit) =>
    Math.max(
      0,
      weights[bias + unit] +
        sum(first.map((value, from) => value * weights[dense + from * SECOND_WIDTH + unit])),
    ),
  );
  return sum(second.map((value, unit) => value * weights[output + unit]));
}

test('the WebAssembly kernel scores as plain arithmetic does', () => {
  const net = randomNet();
  const feature = fc.nat(shape.features - 1);
  const context = fc.array(feature, { minLength: 1, maxLength: 64, size: 'max' });
  const options = fc.array(fc.tuple(feature, feature), { minLength: 1, maxLength: 18, size: 'max' });
  const agrees = fc.property(context, options, (shared, each) => {
    net.context.set(shared);
    net.optionFeatures.set(each.flat());
    net.run(shared.length, each.length);
    each.forEach((own, option) =>
      expect(scoreOf(net, option)).toBeCloseTo(plainScore(net, [...shared, ...own]), 3),
    );
  });
  fc.assert(agrees, { seed: 1, numRuns: 40 });
});

test('every position is described by features that exist, each of an option from a table of its own', () => {
  const policy = trainedPolicy();
  const seen = new Map();
  const fits = fc.property(anyDecision, ({ game, seat }) => {
    const { now } = knowledgeOf(viewFor(game, seat));
    const total = policy.scoreOptions(now);
    if (total === 1 || now.setup.forehead) return;
    const { context, optionFeatures, shape } = policy.netFor(now);
    const features = [...optionFeatures.subarray(0, total * shape.featuresPerOption)];
    const uses = [
      ...[...context.subarray(0, policy.contextSize)].map((feature) => [feature, 'context']),
      ...features.map((feature, index) => [feature, index % shape.featuresPerOption]),
    ];
    expect(policy.contextSize).toBeLessThanOrEqual(context.length);
    for (const [feature, table] of uses) {
      const key = `${shape.features} ${feature}`;
      expect(feature >= 0 && feature < shape.features && (seen.get(key) ?? table) === table).toBe(true);
      seen.set(key, table);
    }
  });
  fc.assert(fits, { seed: 1, numRuns: 400 });
});

test('packed weights come back within half a percent of the largest', () => {
  const { weights } = randomNet();
  weights.fill(0, 0, 32);
  const unpacked = new Float32Array(weights.length);
  unpackWeights(packWeights(weights), unpacked);
  expect(Math.max(...weights.map((weight, index) => Math.abs(weight - unpacked[index])))).toBeLessThan(
    0.0025,
  );
});

test('weights trained for other features are refused', () => {
  expect(() => unpackWeights(packWeights(new Float32Array(32)), new Float32Array(48))).toThrow(
    'npm run train',
  );
});
