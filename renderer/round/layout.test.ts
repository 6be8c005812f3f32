import { describe, expect, test } from 'vitest';
import { MAX_HAND, range } from '../../shared/engine';
import { CARD_RATIO, FINGER, layOutCards } from './card-layout';

const HAND_SIZES = range(MAX_HAND).map((index) => index + 1);

describe.each([
  ['a small phone', 308, 176],
  ['a phone', 370, 261],
  ['a phone on its side', 390, 183],
  ['a small phone on its side', 304, 155],
  ['a tablet', 728, 317],
  ['a laptop', 1240, 223],
  ['a large screen', 1880, 335],
])('the hand on %s', (_, width, height) => {
  test.each(HAND_SIZES)('%i cards stay inside, and each shows its index and a finger’s width', (count) => {
    const layout = layOutCards(count, width, height);
    const { places, cardWidth } = layout;
    expect(places).toHaveLength(count);
    expect(layout.height).toBeLessThan(height + 5);
    places.forEach((place, index) => {
      expect(place.left).toBeGreaterThan(-0.01);
      expect(place.left + cardWidth).toBeLessThan(width + 0.01);
      for (const later of places.slice(index + 1)) {
        const isBeside = later.left - place.left >= Math.max(FINGER, cardWidth / 3) - 0.01;
        const isBelow = later.top - place.top >= Math.max(FINGER, (cardWidth * CARD_RATIO) / 2) - 0.01;
        expect(isBeside || isBelow).toBe(true);
      }
    });
  });
});

test('a phone has rows of at most six, and a laptop one fan', () => {
  const tops = layOutCards(17, 308, 176).places.map(({ top }) => top);
  expect([...new Set(tops)].map((row) => tops.filter((top) => top === row).length)).toEqual([5, 6, 6]);
  const lefts = layOutCards(17, 1240, 223).places.map(({ left }) => left);
  expect(lefts).toEqual([...new Set(lefts)].sort((a, b) => a - b));
});
