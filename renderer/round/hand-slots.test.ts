import { expect, test } from 'vitest';
import { range, sortHand, suitOf, type Card } from '../../shared/engine';
import { snapshotsSeen } from '../../testing/stage';
import { layOutCards, type CardLayout } from './card-layout';
import { handSlots, suitStarts } from './hand-slots';

const suitsOf = (cards: readonly Card[]) =>
  cards.map(suitOf).filter((suit, index, all) => suit !== all[index - 1]);
const colours = (cards: readonly Card[]) =>
  suitsOf(cards)
    .map((suit) => ('DH'.includes(suit) ? 'r' : 'b'))
    .join('');

test.each(range(8))('red and black alternate all round, and a suit moves only when it must (%i)', (seed) => {
  const rounds = snapshotsSeen({
    names: ['A', 'B', 'C'],
    rules: { peak: 5 + seed, ladder: 'down' },
    rounds: 1,
    seed,
  }).flatMap(({ game }) => game?.round ?? []);
  let before: Card[] = [];
  for (const round of rounds) {
    const hand = handSlots(round, 0) as Card[];
    expect(sortHand(hand)).toEqual(round.hand);
    expect(new Set(suitsOf(hand)).size).toBe(suitsOf(hand).length);
    expect(colours(hand)).not.toMatch(/rrb|bbr|brr|rbb/);
    const unmoved = before.filter((card) => hand.includes(card));
    if (before.length > 0 && !/rrb|bbr|brr|rbb/.test(colours(unmoved))) expect(hand).toEqual(unmoved);
    before = hand;
  }
});

const rowsOf = ({ places }: CardLayout) =>
  [...new Set(places.map(({ top }) => top))].map((row) => places.filter(({ top }) => top === row).length);

test.each([
  ['2C 3C 4C 5C 2D 3D 4D 2S 3S 2H', [4, 6]],
  ['2C 3C 2D 3D 4D 2S 3S 4S 2H 3H', [5, 5]],
  ['2C 3C 4C 5C 6C 7C 8C 2D', [4, 4]],
])('a phone’s rows break between suits where they can: %s', (hand, rows) => {
  const cards = hand.split(' ') as Card[];
  expect(rowsOf(layOutCards(cards.length, 370, 206, { suitStarts: suitStarts(cards) }))).toEqual(rows);
});

test('with the screen to themselves, the cards take another row and grow', () => {
  const filling = layOutCards(10, 370, 440, { fills: true });
  expect(rowsOf(filling)).toEqual([3, 3, 4]);
  expect(filling.cardWidth).toBeGreaterThan(layOutCards(10, 370, 440).cardWidth);
  expect(filling.height).toBeLessThanOrEqual(440);
});
