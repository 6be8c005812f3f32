import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deckFor, range, sum, viewFor } from '../../engine';
import { cardCode, cardFromCode, cardsOf } from '../playout/bits';
import { trainedPolicy } from '../playout/policy';
import { seededRandom } from '../random';
import { cards } from '../../engine/test-kit';
import { anyDecision, gameWith } from '../test-kit';
import { dealUnseen } from './deal-unseen';
import { playsOf, knowledgeOf } from './knowledge';
import { likelihoodOfClues } from './likelihood';
import { createWorlds } from './worlds';

const worldsFor = (game, seat) =>
  createWorlds(knowledgeOf(viewFor(game, seat)), trainedPolicy(), seededRandom(1));

function shareHolding(game, viewer, holder, isWanted, samples = 3000) {
  const worlds = worldsFor(game, viewer);
  return (
    range(samples).filter(() => cardsOf(worlds.next().hands, holder).map(cardFromCode).some(isWanted))
      .length / samples
  );
}

test('sampled hands have the right sizes, and no card that was shown or of a suit that the seat is out of', () => {
  const fits = fc.property(anyDecision, ({ game, seat }) => {
    const { round } = viewFor(game, seat);
    const shown = [round.turned, ...playsOf(round).map(({ card }) => card)];
    const possible = deckFor(game.rules, game.players).filter((card) => !shown.includes(card));
    const worlds = worldsFor(game, seat);
    for (let sample = 0; sample < 5; sample++) {
      const world = worlds.next();
      const hands = range(game.players).map((each) => cardsOf(world.hands, each));
      const all = hands.flat().map(cardFromCode);
      expect(hands.map((hand) => hand.length)).toEqual(round.handSizes);
      expect(possible.filter((card) => all.includes(card))).toHaveLength(all.length);
      expect(hands[seat].map(cardFromCode)).toEqual(expect.arrayContaining(round.hand));
      expect(hands.some((hand, each) => hand.some((card) => world.isVoid(each, card >> 4)))).toBe(false);
    }
  });
  fc.assert(fits, { seed: 1, numRuns: 150 });
});

test('a deal is found when the voids leave only one', () => {
  const holders = [0b1000, 0b1100, 0b1110].map((voids) => ({ size: 1, voids }));
  for (const seed of range(20)) {
    expect(
      dealUnseen(cards('2C 2D 2H').map(cardCode), holders, seededRandom(seed)).map(cardFromCode),
    ).toEqual(cards('2H 2D 2C'));
  }
});

test('the walk draws each hand as often as exact enumeration says', () => {
  const game = gameWith({ hands: ['9H 4C', 'KH 3H'], bids: [2, 1], plays: '9H' });
  const { now, clues } = knowledgeOf(viewFor(game, 1));
  const unseen = cardsOf(now.live, 0).filter((card) => !cardsOf(now.hands, 1).includes(card));
  const chances = unseen.map((card) => {
    const world = now.clone();
    world.hands[card >> 4] = 1 << (card & 15);
    return likelihoodOfClues(trainedPolicy(), clues[0], world, now.clone(), 0);
  });
  const isHigh = (card) => 'JQKA'.includes(card[0]);
  const exact = sum(chances.filter((_, index) => isHigh(cardFromCode(unseen[index])))) / sum(chances);
  expect(Math.abs(shareHolding(game, 1, 0, isHigh, 12_000) - exact)).toBeLessThan(0.03);
});

test('a high bidder is dealt the ace of trump more often than one who bid nothing', () => {
  const game = gameWith({ hands: ['2C 3C 4D 5H 6S', '', '', ''], trump: 'S', bids: [0, 3, 0, 1] });
  const isAce = (card) => card === 'AS';
  expect(shareHolding(game, 0, 1, isAce)).toBeGreaterThan(4 * shareHolding(game, 0, 2, isAce));
});

test('a player who wanted tricks and let a king win is seldom dealt the ace', () => {
  const hands = ['KH 2C 3C 4C', '3H', '4H'];
  const isAce = (card) => card === 'AH';
  const before = shareHolding(gameWith({ hands, trump: 'S', bids: [1, 0, 2] }), 0, 2, isAce);
  const after = shareHolding(
    gameWith({ hands, trump: 'S', bids: [1, 0, 2], plays: 'KH 3H 4H' }),
    0,
    2,
    isAce,
  );
  expect(after).toBeLessThan(before / 2);
});
