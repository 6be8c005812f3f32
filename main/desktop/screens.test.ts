import { expect, test } from 'vitest';
import { findLaptop, screensOf, screenUnder, type Output } from './screens';

function output(id: number, x: number, width: number, internal = false): Output {
  const bounds = { x, y: 0, width, height: Math.round((width * 9) / 16) };
  return { id, bounds, workArea: bounds, internal };
}

const LAPTOP = output(1, 0, 1366);
const TV = output(2, 1366, 1920);
const MIRROR = output(3, 0, 1920);

test.each<[string, Output[], number[][]]>([
  ['an extended TV', [LAPTOP, TV], [[1], [2]]],
  ['a TV that overlaps by a rounding', [LAPTOP, output(2, 1364, 1920)], [[1], [2]]],
  ['a larger mirror', [MIRROR, LAPTOP], [[1, 3]]],
  ['a mirror of the same size', [LAPTOP, output(3, 0, 1366)], [[1, 3]]],
  ['a mirror and a third screen', [LAPTOP, MIRROR, output(2, 1920, 1920)], [[1, 3], [2]]],
])('the screens with %s', (_name, outputs, ids) => {
  expect(screensOf(outputs).map((screen) => screen.outputs.map(({ id }) => id))).toEqual(ids);
});

test('windows on a mirror go where both outputs show them', () => {
  expect(screensOf([MIRROR, LAPTOP])[0]?.workArea).toEqual(LAPTOP.workArea);
});

test('a window is on the screen that shows most of it', () => {
  const idAt = (x: number) => screenUnder(screensOf([LAPTOP, TV]), { x, y: 0, width: 800, height: 600 })?.id;
  expect([idAt(900), idAt(1000)]).toEqual([1, 2]);
});

test('the laptop is the built-in screen, or else the one that was there first, or else the primary', () => {
  const found = (outputs: Output[], alone: number | undefined, primary: number) => {
    const { laptop, isGuess } = findLaptop(screensOf(outputs), { alone, primary });
    return [laptop?.id, isGuess];
  };
  expect(found([TV, { ...LAPTOP, internal: true }], TV.id, TV.id)).toEqual([1, false]);
  expect(found([TV, LAPTOP], LAPTOP.id, TV.id)).toEqual([1, false]);
  expect(found([TV, LAPTOP], undefined, LAPTOP.id)).toEqual([1, true]);
});
