import { expect, test } from 'vitest';
import { range } from '../../shared/engine';
import { nameSize } from './name-size';
import type { Box } from './ring';
import { layOutTable, type SeatPlace, type TableKind } from './table-layout';

const TV = { width: 1728, height: 876, em: 40 };
const SCREENS: [name: string, kind: TableKind, width: number, height: number, em: number, most: number][] = [
  ['a TV', 'display', TV.width, TV.height, TV.em, 10],
  ['an upright tablet', 'display', 657, 800, 19.3, 10],
  ['a flat tablet', 'flat', 993, 655, 21.3, 10],
  ['a phone', 'hand', 378, 270, 17, 8],
  ['a small phone', 'hand', 312, 200, 17, 8],
  ['a small phone with large text', 'hand', 312, 130, 34, 8],
  ['a phone on its side', 'hand', 420, 250, 17, 8],
  ['a laptop', 'hand', 1240, 400, 17, 8],
  ['a replay', 'replay', 290, 240, 17, 8],
];

const overlap = (a: Box, b: Box) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 - 0.5 &&
  Math.abs(a.y - b.y) < (a.height + b.height) / 2 - 0.5;
const asTurned = (box: Box, turn: number) =>
  turn % 180 ? { ...box, width: box.height, height: box.width } : box;
const indexOf = ({ x, y, width, height }: Box) => ({
  x: x - 0.3 * width,
  y: y - 0.25 * height,
  width: 0.4 * width,
  height: 0.5 * height,
});
const pairsOf = (seats: readonly SeatPlace[]) =>
  seats.flatMap((a) => seats.filter((b) => b !== a).map((b) => [a, b] as const));

test.each(SCREENS)(
  'on %s, people sit clockwise, and nothing covers a seat or an index',
  (_, kind, width, height, em, most) => {
    for (const players of range(most - 1).map((index) => index + 2)) {
      const { seats, middle } = layOutTable(players, kind, { width, height, em });
      const where = `${players} players`;
      const angles = seats.map(({ plate }) => Math.atan2(plate.y - middle.y, plate.x - middle.x));
      expect(
        angles.filter((angle, index) => angle < angles.at(index - 1)!),
        where,
      ).toHaveLength(1);

      for (const { plate, turn } of seats.slice(kind === 'hand' ? 1 : 0)) {
        const box = asTurned(plate, turn);
        expect(Math.abs(box.x - width / 2) + box.width / 2, where).toBeLessThan(width / 2 + 0.5);
        expect(Math.abs(box.y - height / 2) + box.height / 2, where).toBeLessThan(height / 2 + 0.5);
        expect(
          seats.filter((seat) => overlap(box, asTurned(seat.card, seat.turn))),
          where,
        ).toEqual([]);
      }
      for (const [a, b] of pairsOf(seats)) {
        expect(overlap(asTurned(a.plate, a.turn), asTurned(b.plate, b.turn)), where).toBe(false);
        const kept = kind === 'flat' ? asTurned(a.card, a.turn) : indexOf(a.card);
        expect(b.card.layer >= a.card.layer && overlap(kept, asTurned(b.card, b.turn)), where).toBe(false);
      }
    }
  },
);

test('a TV gives five players names of 56 px and cards of about 260, and eight players two thirds of that', () => {
  const [five, eight] = [layOutTable(5, 'display', TV), layOutTable(8, 'display', TV)];
  expect(five.unit).toBeGreaterThanOrEqual(56);
  expect(five.seats[0]!.card.width).toBeGreaterThanOrEqual(250);
  expect(eight.unit).toBeGreaterThanOrEqual(38);
  expect(eight.seats[0]!.card.width).toBeGreaterThanOrEqual(175);
});

test('nobody changes sides when the numbers to bid from take the table’s height', () => {
  for (const players of [2, 3, 4, 5, 6, 7, 8]) {
    const edgesAt = (height: number) =>
      layOutTable(players, 'hand', { width: 378, height, em: 17 }).seats.map(({ edge }) => edge);
    expect(edgesAt(100)).toEqual(edgesAt(300));
  }
});

test('lying flat, each seat and its card are turned towards their edge', () => {
  const { seats } = layOutTable(4, 'flat', { width: 993, height: 655, em: 21.3 });
  expect(seats.map(({ edge, turn, card }) => [edge, turn, card.tilt])).toEqual([
    ['bottom', 0, 0],
    ['left', 90, 90],
    ['top', 180, 180],
    ['right', -90, -90],
  ]);
});

test('a name keeps its size, then shrinks, and then wraps at the smallest size', () => {
  const [short, longer, widest] = ['Bestemor', 'Oldemor Jo', 'W'.repeat(16)].map((name) =>
    nameSize(name, 4.9, 0.72),
  );
  expect([short, widest]).toEqual([1, 0.72]);
  expect(longer).toBeGreaterThan(0.72);
  expect(longer).toBeLessThan(1);
});
