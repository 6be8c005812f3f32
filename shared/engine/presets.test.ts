import { expect, test } from 'vitest';
import {
  checkRules,
  estimatedMinutes,
  GAME_PRESETS,
  gamePresetOf,
  keysOf,
  roundScore,
  schedule,
  SCORING_PRESETS,
  STANDARD_RULES,
  toggleVariant,
  VARIANTS,
  variantsOf,
  type Variant,
} from './index';

const mix = (...variants: Variant[]) => variants.reduce(toggleVariant, STANDARD_RULES);

test.each(keysOf(GAME_PRESETS))('the %s game works for 2–10 players, and is recognised', (preset) => {
  for (let players = 2; players <= 10; players++)
    expect(checkRules(GAME_PRESETS[preset], players, 'pad')).toBeNull();
  expect(gamePresetOf(structuredClone(GAME_PRESETS[preset]))).toBe(preset);
});

test.each(keysOf(VARIANTS))('%s switches on and off by itself', (variant) => {
  expect(checkRules(mix(variant), 4)).toBeNull();
  expect(variantsOf(mix(variant))).toEqual([variant]);
  expect(gamePresetOf(mix(variant))).toBeNull();
  expect(mix(variant, variant)).toEqual(STANDARD_RULES);
});

test('variants combine, and replace only their own kind', () => {
  const rules = mix('drawn-trump', 'start-at-ten', 'forehead', 'shorter');
  expect(variantsOf(rules)).toEqual(['drawn-trump', 'shorter', 'forehead']);
});

test.each([
  [GAME_PRESETS.quick, 4, 10],
  [GAME_PRESETS.international, 4, 19],
  [mix('start-at-ten'), 4, 10],
  [mix('start-at-ten-and-back'), 4, 20],
  [mix('shorter'), 2, 17],
  [mix('shorter'), 3, 17],
  [mix('shorter'), 4, 13],
  [mix('shorter'), 5, 10],
  [mix('shorter', 'markers'), 4, 12],
])('ready-made game %# has the rounds that it promises', (rules, players, rounds) => {
  expect(schedule(rules, players)).toHaveLength(rounds);
});

test.each([
  ['standard', [13, 10, 0]],
  ['five-for-zero', [13, 5, 0]],
  ['squares', [19, 5, 0]],
  ['minus-two', [13, 10, -4]],
  ['tricks-count', [13, 10, 1]],
] as const)('%s scores a hit, a zero bid and a miss', (preset, points) => {
  const scoring = SCORING_PRESETS[preset];
  expect([roundScore(scoring, 3, 3), roundScore(scoring, 0, 0), roundScore(scoring, 3, 1)]).toEqual(points);
});

test('the estimate shows that the shorter game is longer for three, and shorter for five', () => {
  const saved = (players: number) =>
    estimatedMinutes(STANDARD_RULES, players, 'cards') - estimatedMinutes(mix('shorter'), players, 'cards');
  expect(saved(3)).toBeLessThan(0);
  expect(saved(5)).toBeGreaterThan(0);
});

test('no game is estimated to take no time', () => {
  expect(estimatedMinutes({ ...STANDARD_RULES, ladder: 'up', peak: 1 }, 2, 'cards')).toBe(5);
});
