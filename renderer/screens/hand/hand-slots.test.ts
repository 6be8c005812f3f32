import { expect, test } from 'vitest';
import { range, sortHand, suitOf, type Card } from '../../../shared/engine';
import { snapshotsSeen } from '../../../testing/stage';
import { handSlots } from './hand-slots';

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
