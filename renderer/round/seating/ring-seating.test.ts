import { describe, expect, test } from 'vitest';
import { range } from '../../../shared/engine';
import { CARD_RATIO } from '../card-layout';
import { layOutSeats, type SeatPlace } from './ring-seating';

type Box = SeatPlace['plate'];
const overlap = (a: Box, b: Box) =>
  Math.min((a.width + b.width) / 2 - Math.abs(a.x - b.x), (a.height + b.height) / 2 - Math.abs(a.y - b.y)) >
  0.01;

describe.each([
  ['a small phone', 308, 267, 16],
  ['a phone', 370, 312, 16.25],
  ['a tall phone', 370, 420, 16.25],
  ['a phone on its side', 430, 250, 16],
  ['a small phone on its side', 288, 190, 16],
  ['a tablet', 728, 500, 25],
  ['a laptop', 1240, 340, 18],
])('the table on %s', (_, width, usualHeight, em) => {
  const room = { width, height: usualHeight, usualHeight, em };

  test('four sit bottom, left, top and right', () => {
    expect(layOutSeats(4, 1, room)!.places.map(({ edge }) => edge)).toEqual(['right', 'near', 'left', 'far']);
  });

  describe.each([2, 3, 4, 5, 6, 7, 8])('with %i players', (players) => {
    const usual = layOutSeats(players, 0, room)!;

    test('the seats go once around, clockwise from the viewer at the bottom', () => {
      for (const viewer of range(players)) {
        const { places, height } = layOutSeats(players, viewer, room)!;
        const angles = places.map(({ plate }) => Math.atan2(plate.y - height / 2, plate.x));
        expect(angles.filter((angle, seat) => angles[(seat + 1) % players]! <= angle)).toHaveLength(1);
        expect(places[viewer]!.edge).toBe('near');
        expect(Math.abs(places[viewer]!.plate.x)).toBeLessThan(width / 6);
      }
    });

    test('however low the room gets, nobody changes sides, and nothing overlaps or leaves it', () => {
      for (let height = usual.leastHeight; height <= usualHeight * 1.3; height += 7) {
        const { places, cardWidth, ...table } = layOutSeats(players, 0, { ...room, height })!;
        expect(places.map(({ plate }) => plate.x)).toEqual(usual.places.map(({ plate }) => plate.x));
        const cards = places.map(({ card }) => ({
          ...card,
          width: cardWidth,
          height: cardWidth * CARD_RATIO,
        }));
        const boxes = [...places.map(({ plate }) => plate), ...(cardWidth > 0 ? cards : [])];
        const clashes = boxes.flatMap((a, i) =>
          boxes.flatMap((b, j) => (i < j && overlap(a, b) ? [[i, j]] : [])),
        );
        const outside = boxes.filter(
          (box) =>
            Math.abs(box.x) + box.width / 2 > width / 2 + 0.01 ||
            Math.abs(box.y - table.height / 2) + box.height / 2 > height / 2 + 0.01,
        );
        expect({ height, clashes, outside }).toEqual({ height, clashes: [], outside: [] });
      }
    });
  });
});

test('text too large for a ring of seats gives none', () => {
  expect(layOutSeats(8, 0, { width: 308, height: 300, usualHeight: 300, em: 32 })).toBeNull();
});
