import { describe, expect, test } from 'vitest';
import { FULL_DECK, MAX_HAND, range, sortHand, suitOf, SUITS, type Card } from '../../../shared/engine';
import { cards, seededBelow } from '../../../shared/engine/test-kit';
import { CARD_RATIO, layOutCards, REACH, type CardPlace } from './card-layout';

/** The hand's box in an iPhone's Safari, which leaves 390 × 664. */
const PHONE = { width: 390, height: 279 };
const PHONE_WITH_FEW = { width: 390, height: 239 };

/** Seeded hands, each with every set of playable cards that a trick can leave. */
function turnsWith(count: number, deals: number) {
  const below = seededBelow(count);
  return range(deals).flatMap(() => {
    const deck = [...FULL_DECK];
    const slots = sortHand(range(count).flatMap(() => deck.splice(below(deck.length), 1)));
    const suits = SUITS.map((suit) => slots.filter((card) => suitOf(card) === suit));
    return [slots, ...suits.filter(({ length }) => length > 0)].map((playable) => ({ slots, playable }));
  });
}

/** Whether a point, given in a card's own widths and heights from its top left corner, lies under another card. */
function isCovered(card: CardPlace, across: number, down: number, all: readonly CardPlace[]) {
  const turned = (x: number, y: number, degrees: number) => {
    const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
    return [x * cos - y * sin, x * sin + y * cos] as const;
  };
  const [x, y] = turned((across - 0.5) * card.width, (down - 0.5) * card.width * CARD_RATIO, card.degrees);
  return all.some((other) => {
    if (other.layer <= card.layer) return false;
    const [dx, dy] = turned(card.x + x - other.x, card.y + y - other.y, -other.degrees);
    return Math.abs(dx) < other.width / 2 && Math.abs(dy) < (other.width * CARD_RATIO) / 2;
  });
}

function areaInReach(card: CardPlace, all: readonly CardPlace[]) {
  const steps = range(50).map((step) => (step + 0.5) / 50);
  let free = 0;
  for (const across of steps) for (const down of steps) if (!isCovered(card, across, down, all)) free++;
  return (free / steps.length ** 2) * card.width ** 2 * CARD_RATIO;
}

function rowsOf(hand: string, playable: string | null, box = PHONE, fill = false) {
  const places = [
    ...layOutCards({ slots: cards(hand), playable: playable === null ? null : cards(playable) }, box, fill),
  ];
  const rows: Card[][] = [];
  places.forEach(([card, { x }], index) => {
    if (x <= (places[index - 1]?.[1].x ?? Infinity)) rows.push([]);
    rows.at(-1)!.push(card as Card);
  });
  return rows.map((row) => row.join(' '));
}

test.each(range(10).map((index) => index + 1))(
  'each playable card of %i has 7,000 px² in reach on a phone',
  (count) => {
    for (const hand of turnsWith(count, 4)) {
      const places = layOutCards(hand, count > 6 ? PHONE : PHONE_WITH_FEW);
      for (const card of hand.playable)
        expect(
          areaInReach(places.get(card)!, [...places.values()]),
          `${card} of ${hand.slots}`,
        ).toBeGreaterThan(REACH.area);
    }
  },
);

describe.each([
  ['a small phone', 320, 238],
  ['a small phone with enlarged text', 320, 150],
  ['a phone', 390, 279],
  ['a phone on its side', 422, 290],
  ['a small phone on its side', 256, 220],
  ['a tablet', 768, 348],
  ['a laptop', 850, 280],
  ['a large screen', 1920, 367],
])('the hand on %s', (_, width, height) => {
  test('every card stays inside and shows its index, and none that is playable lies behind a resting one', () => {
    const faults = [];
    for (const hand of range(MAX_HAND).flatMap((index) => turnsWith(index + 1, 1))) {
      const places = layOutCards(hand, { width, height });
      const all = [...places.values()];
      const resting = hand.slots
        .filter((card) => !hand.playable.includes(card))
        .map((card) => places.get(card)!);
      for (const card of hand.slots) {
        const place = places.get(card)!;
        const [across, down] = [place.width / 2, (place.width * CARD_RATIO) / 2];
        if (place.x < across || place.x > width - across || place.y < down || place.y > height - down)
          faults.push(`${card} of ${hand.slots} is outside`);
        if (isCovered(place, 0.34, 0.2, all) || isCovered(place, 0.2, 0.44, all))
          faults.push(`${card} of ${hand.slots} hides its index`);
        if (hand.playable.includes(card) && resting.some(({ y }) => y - place.y > 0.6 * place.width))
          faults.push(`${card} of ${hand.slots} is behind`);
      }
    }
    expect(faults).toEqual([]);
  });
});

test.each([
  ['2C 3C 4C 5C 2D 3D 4D 2S 3S 2H', ['2C 3C 4C 5C', '2D 3D 4D 2S 3S 2H']],
  ['2C 3C 2D 3D 4D 2S 3S 4S 2H 3H', ['2C 3C 2D 3D 4D', '2S 3S 4S 2H 3H']],
  ['2C 3C 4C 2D 3D 4D 2S 3S 2H 3H', ['2S 3S 2H 3H', '2C 3C 4C 2D 3D 4D']],
  ['2C 3C 4C 5C 6C 7C 8C 2D', ['2C 3C 4C 5C', '6C 7C 8C 2D']],
])('rows break between suits where they can: %s', (hand, rows) => {
  expect(rowsOf(hand, null)).toEqual(rows);
});

test('the suit to follow comes to the front row, or rises where it lies in a small hand', () => {
  expect(rowsOf('2C 3C 4C 2D 3D 4D 2S 3S 2H 3H', '2C 3C 4C')).toEqual(['2D 3D 4D 2S 3S 2H 3H', '2C 3C 4C']);
  expect(rowsOf('2C 3C 4C 2D 3D 2S 3S 2H 3H', '2H 3H')).toEqual(['2C 3C 4C 2D 3D 2S 3S', '2H 3H']);
  const places = layOutCards({ slots: cards('2C 2D 2S'), playable: ['2D'] }, PHONE);
  const [before, playable, after] = [...places.values()];
  expect(rowsOf('2C 2D 2S', '2D')).toEqual(['2C 2D 2S']);
  expect(playable!.y).toBeLessThan(Math.min(before!.y, after!.y) - 20);
});

test('a laptop gets one fan, and cards that have the screen to themselves take more rows', () => {
  const hand = FULL_DECK.slice(0, MAX_HAND).join(' ');
  expect(rowsOf(hand, null, { width: 1280, height: 245 })).toHaveLength(1);
  expect(rowsOf('2C 3C 2D 3D', null, { width: 390, height: 440 })).toHaveLength(1);
  expect(rowsOf('2C 3C 2D 3D', null, { width: 390, height: 440 }, true)).toEqual(['2C 3C', '2D 3D']);
});
