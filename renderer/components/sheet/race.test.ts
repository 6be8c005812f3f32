import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildSheet, STANDARD_RULES, type RoundResult } from '../../../shared/engine';
import { multiplesBetween, raceLine, roundStep, spread } from './race';

const round = (bids: RoundResult['bids'], tricks: RoundResult['tricks']): RoundResult => ({
  cards: 1,
  trump: null,
  dealer: 0,
  changed: null,
  carried: false,
  bids,
  tricks,
});

const sheet = buildSheet(
  { ...STANDARD_RULES.scoring, miss: 'per-trick-off', penalty: 2 },
  3,
  [round([1, 1, null], [1, 0, null]), round([0, 1, 1], [0, 0, 1])],
  [
    { player: 2, afterRounds: 1, points: 5, note: null },
    { player: 0, afterRounds: 2, points: -3, note: 'Peeked' },
  ],
);
const totalsOf = (player: number) => raceLine(sheet, player).map(({ round, total }) => `${round}:${total}`);

test('a line has the sheet’s total at each round, and a step for points that were given after it', () => {
  expect(totalsOf(0)).toEqual(['0:0', '1:11', '2:21', '2:18']);
  expect(sheet.totals[0]).toBe(18);
});

test('a line can fall below zero', () => {
  expect(totalsOf(1)).toEqual(['0:0', '1:-2', '2:-4']);
});

test('a latecomer’s line starts where they joined, at their starting score', () => {
  expect(totalsOf(2)).toEqual(['1:5', '2:16']);
});

test('an axis is marked at round numbers, through zero', () => {
  expect(multiplesBetween(-35, 120, roundStep(155, 4))).toEqual([0, 50, 100]);
  expect(multiplesBetween(-35, 20, roundStep(55, 4))).toEqual([-20, 0, 20]);
});

test('labels with room stay where they are', () => {
  expect(spread([0, 0.5, 1], 0.25)).toEqual([0, 0.5, 1]);
});

test('labels never overlap, change order or leave the chart', () => {
  const positions = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { minLength: 2, maxLength: 16 });
  fc.assert(
    fc.property(positions, fc.double({ min: 0.01, max: 1, noNaN: true }), (wanted, crowding) => {
      const gap = crowding / (wanted.length - 1);
      const placed = spread(
        [...wanted].sort((a, b) => a - b),
        gap,
      );
      expect(placed).toHaveLength(wanted.length);
      expect(placed[0]).toBeGreaterThanOrEqual(0);
      expect(placed.at(-1)).toBeLessThan(1 + 1e-9);
      placed.slice(1).forEach((each, index) => expect(each - placed[index]!).toBeGreaterThan(gap - 1e-9));
    }),
    { seed: 1 },
  );
});
