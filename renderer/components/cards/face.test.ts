import { expect, test } from 'vitest';
import { RANKS } from '../../../shared/engine';
import { cornerIndex, cornerOf, pipTransforms } from './face';

test('a number card has as many pips as its number, each in a place of its own', () => {
  expect(RANKS.map((rank) => new Set(pipTransforms(rank)).size)).toEqual([
    2, 3, 4, 5, 6, 7, 8, 9, 10, 1, 1, 1, 1,
  ]);
});

test('beside pips, the corner’s suit is at most two thirds of a pip, and stands clear of them', () => {
  for (const rank of RANKS.slice(0, 9)) {
    const { x, suitScale } = cornerOf(rank);
    for (const pip of pipTransforms(rank)) {
      const [pipX, , scale] = pip.match(/-?[\d.]+/g)!.map(Number);
      expect(suitScale / scale!).toBeLessThan(2 / 3);
      expect(pipX! - 10 * scale! - (x + 10 * suitScale)).toBeGreaterThan(5);
    }
  }
});

test('the corners read A K Q J, or E K D Kn', () => {
  const high = ['A', 'K', 'Q', 'J', 'T', '9'] as const;
  expect(high.map((rank) => cornerIndex(rank, 'A K Q J')).join(' ')).toBe('A K Q J 10 9');
  expect(high.map((rank) => cornerIndex(rank, 'E K D Kn')).join(' ')).toBe('E K D Kn 10 9');
});
