import { expect, test } from 'vitest';
import { range } from '../../../shared/engine';
import { reachesTable, type Sample } from './card-throw';

const ABOVE = [{ left: 0, top: 60, right: 390, bottom: 400 }];
const BESIDE = [{ left: -400, top: 300, right: 0, bottom: 700 }];

/** An even stroke from 200, 600, and then a rest before it is let go. */
function stroke(x: number, y: number, ms: number, rest = 0): Sample[] {
  const path = range(9).map((step) => ({
    x: 200 + (x * step) / 8,
    y: 600 + (y * step) / 8,
    at: (ms * step) / 8,
  }));
  return [...path, { ...path.at(-1)!, at: ms + rest }];
}

test.each([
  ['dragged onto the table', stroke(0, -300, 2000, 500), ABOVE, true],
  ['flicked up', stroke(10, -70, 80), ABOVE, true],
  ['flicked towards a table at the side', stroke(-70, 0, 80), BESIDE, true],
  ['pulled up slowly, short of the table', stroke(0, -100, 900), ABOVE, false],
  ['pulled up quickly, and held', stroke(0, -100, 80, 300), ABOVE, false],
  ['twitched', stroke(0, -25, 20), ABOVE, false],
  ['swiped along the hand', stroke(-150, -45, 80), ABOVE, false],
  ['flicked down', stroke(0, 60, 60), ABOVE, false],
  ['let go beyond the table', stroke(0, -580, 2000, 500), ABOVE, false],
])('a card that is %s', (_, path, table, isPlayed) => {
  expect(reachesTable(path, table)).toBe(isPlayed);
});
