import { expect, test } from 'vitest';
import { landingPlace, moved } from './row-drag';

test.each([
  [0, 2, 'bcad'],
  [3, 0, 'dabc'],
  [1, 1, 'abcd'],
])('moving seat %i to %i gives %s', (from, to, order) => {
  expect(moved(['a', 'b', 'c', 'd'], from, to).join('')).toBe(order);
});

test.each([
  [0, 0, 0],
  [0, 49, 0],
  [0, 51, 1],
  [0, 126, 2],
  [0, 900, 3],
  [3, -26, 2],
  [3, -99, 2],
  [3, -900, 0],
])('among rows of unequal height, row %i dragged %i px lands at %i', (from, distance, place) => {
  expect(landingPlace([50, 100, 50, 50], from, distance)).toBe(place);
});
