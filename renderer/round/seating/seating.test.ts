import { describe, expect, test } from 'vitest';
import { MAX_PLAYERS, MIN_PLAYERS, range } from '../../../shared/engine';
import { CARD, PLATE_HEIGHT, TAB_HEIGHT, type Seating, type Spot } from './seating';
import { tallSeating } from './tall-seating';
import { wideSeating } from './wide-seating';

const boxAt = ({ x, y }: Spot, width: number, height: number, above = 0) => ({
  left: x - width / 2,
  right: x + width / 2,
  top: y - height / 2 - above,
  bottom: y + height / 2,
});
type Box = ReturnType<typeof boxAt>;

const overlap = (a: Box, b: Box) =>
  Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 0.001;
const clashes = (boxes: Box[]) =>
  boxes.flatMap((a, i) => boxes.flatMap((b, j) => (i < j && overlap(a, b) ? [[i, j]] : [])));

const plates = ({ seats, plateWidth, scale }: Seating) =>
  seats.map(({ plate }) => boxAt(plate, plateWidth * scale, PLATE_HEIGHT * scale, TAB_HEIGHT * scale));
const cards = ({ seats, cardScale }: Seating) =>
  seats.length > MAX_PLAYERS.cards
    ? []
    : seats.map(({ card }) => boxAt(card, CARD.width * cardScale, CARD.height * cardScale));

describe.each([
  ['wide', wideSeating],
  ['tall', tallSeating],
])('a %s screen', (_, seatingFor) => {
  describe.each(range(MAX_PLAYERS.pad + 1).slice(MIN_PLAYERS))('with %i players', (players) => {
    const seating = seatingFor(players);
    const { stage, middle, seats } = seating;

    test('no plate or card lies on another, or outside the margin', () => {
      const boxes = [...plates(seating), ...cards(seating)];
      expect(seats).toHaveLength(players);
      expect(clashes(boxes)).toEqual([]);
      for (const { left, right, top, bottom } of boxes) {
        expect(Math.max(-left, right)).toBeLessThan(stage.width / 2 + 0.01);
        expect(Math.min(top, stage.height - bottom)).toBeGreaterThan(-0.01);
      }
    });

    test('the middle is free of plates', () => {
      const box = boxAt({ x: 0, y: middle.y }, middle.width, middle.height);
      expect(plates(seating).filter((plate) => overlap(plate, box))).toEqual([]);
    });

    test('the seats go once around, clockwise', () => {
      const angles = seats.map(({ plate }) => Math.atan2(plate.y - middle.y, plate.x));
      const descents = angles.filter((angle, seat) => angles[(seat + 1) % players]! <= angle);
      expect(descents).toHaveLength(1);
    });

    test('seats and cards shrink by at most a third', () => {
      expect(Math.min(seating.scale, seating.cardScale)).toBeGreaterThanOrEqual(2 / 3);
    });
  });
});
