import { expect, test } from 'vitest';
import { centredOn, fittedTo, readPlacement } from './placement';

const LAPTOP = { x: 0, y: 25, width: 1366, height: 743 };
const WINDOW = { x: 100, y: 100, width: 800, height: 600 };

test('a window that fits stays where it was', () => {
  expect(fittedTo(LAPTOP, WINDOW)).toEqual(WINDOW);
});

test('a window from a screen that is gone comes back whole', () => {
  expect(fittedTo(LAPTOP, { ...WINDOW, x: 2000, y: -900 })).toEqual({ ...WINDOW, x: 566, y: 25 });
  expect(fittedTo(LAPTOP, { x: -3840, y: 0, width: 3840, height: 2160 })).toEqual(LAPTOP);
});

test('a new window is centred, and no larger than the screen', () => {
  expect(centredOn(LAPTOP, { width: 1166, height: 800 })).toEqual({
    x: 100,
    y: 25,
    width: 1166,
    height: 743,
  });
});

test.each([null, 7, [], {}, { ...WINDOW, width: 0 }, { ...WINDOW, x: '1' }, { ...WINDOW, y: 1e300 }])(
  '%j is no placement',
  (json) => expect(readPlacement(json)).toBeNull(),
);
