import { describe, expect, test } from 'vitest';
import { changedPlan, padViewFor, startPad, type Pad, type PadAction } from './index';
import {
  newPad,
  openRoundOf,
  refusalOf,
  totalsOf,
  withPadBids,
  withRound,
  withTricks,
  written,
} from './test-pad-kit';

const UNDO = { type: 'undo', restoreSealed: true } as const;
const cards = (round: number, count: number): PadAction => ({ type: 'cards', round, cards: count });
const skip = (round: number): PadAction => ({ type: 'skip-round', round });
const add = (round: number, count: number): PadAction => ({
  type: 'add-round',
  round,
  cards: count,
  trump: 'S',
});
const seal = (player: number, bid: number): PadAction => ({ type: 'seal', player, bid });
const planOf = (pad: Pad) =>
  padViewFor(pad, null)
    .plan.map((round) => round.cards + (round.trump ?? ''))
    .join(' ');

test.each<[PadAction, string]>([
  [cards(0, 6), '6C 4D 3 2 1'],
  [cards(3, 7), '5C 4D 3 7 1'],
  [{ type: 'trump', round: 0, trump: null }, '5 4D 3 2 1'],
  [{ type: 'trump', round: 2, trump: 'H' }, '5C 4D 3H 2 1'],
  [skip(0), '4D 3 2 1'],
  [skip(4), '5C 4D 3 2'],
  [add(0, 6), '6S 5C 4D 3 2 1'],
  [add(5, 1), '5C 4D 3 2 1 1S'],
])('%j gives the plan %s, which outlasts a change of seats and can be undone', (action, plan) => {
  const pad = written(newPad(3), action);
  expect(planOf(pad)).toBe(plan);
  const reseated = written(pad, { type: 'reseat', seating: [2, 1, 0] });
  const { cards, trump, dealer } = openRoundOf(reseated);
  expect([planOf(reseated), cards + (trump ?? ''), dealer]).toEqual([plan, plan.split(' ')[0], 2]);
  expect(planOf(written(pad, UNDO))).toBe('5C 4D 3 2 1');
});

test.each<[Pad, PadAction, string]>([
  [newPad(3), cards(0, 0), 'cards-out-of-range'],
  [newPad(7), cards(0, 8), 'cards-out-of-range'],
  [newPad(7), add(1, 1.5), 'cards-out-of-range'],
  [newPad(3), cards(5, 1), 'no-such-round'],
  [newPad(3), add(6, 1), 'no-such-round'],
  [newPad(3, { trump: 'drawn' }), { type: 'trump', round: 1, trump: 'H' }, 'no-such-round'],
  [withRound(newPad(2), [1, 1], [1, 4]), skip(0), 'no-such-round'],
  [newPad(3, { peak: 1 }), skip(0), 'no-deals-left'],
  [newPad(2, { ladder: 'up-down', peak: 17 }), add(0, 1), 'too-many-rounds'],
  [withPadBids(newPad(3), 1), add(0, 1), 'not-between-rounds'],
  [written(newPad(3), { type: 'end' }), add(0, 1), 'game-over'],
])('case %# is refused', (pad, action, refusal) => {
  expect(refusalOf(pad, action)).toBe(refusal);
});

describe('a misdeal', () => {
  test('is scored with the cards that were dealt, and keeps the bids', () => {
    const pad = written(withPadBids(newPad(2, { peak: 2 }), 2, 2), cards(0, 3));
    expect(totalsOf(withRound(pad, [], [2, 1]))).toEqual([12, 0]);
  });

  test('blanks the numbers that a smaller hand cannot hold', () => {
    const pad = written(withTricks(withPadBids(newPad(2), 4, 0), 5, 0), cards(0, 3));
    expect(openRoundOf(pad)).toMatchObject({ bids: [null, 0], tricks: [null, 0], phase: 'bidding' });
  });

  test('tells nothing of a sealed bid that no longer fits, until its player bids again', () => {
    const pad = written(newPad(2), seal(0, 5), cards(0, 3));
    expect(openRoundOf(pad).hasBid).toEqual([true, false]);
    expect(openRoundOf(written(pad, seal(1, 1), { type: 'reveal' })).bids).toEqual([null, 1]);
  });

  test('decides whether a card is left to turn', () => {
    const pad = written(newPad(4, { trump: 'drawn', peak: 13 }), cards(0, 12));
    expect(openRoundOf(pad).trump).toBe('drawn');
    expect(openRoundOf(written(pad, { type: 'trump', round: 0, trump: 'H' }, cards(0, 11))).trump).toBe('H');
  });

  test('can be scored anyway, and is flagged until its cards are corrected', () => {
    const full = withTricks(withPadBids(newPad(2, { peak: 2 }), 2, 2), 2, 1);
    const pad = written(full, { type: 'score', round: 0, anyway: true });
    expect(padViewFor(pad, null)).toMatchObject({ totals: [12, 0], unbalanced: [0] });
    const mended = written(pad, cards(0, 3));
    expect([padViewFor(mended, null).unbalanced, planOf(mended)]).toEqual([[], '3 1']);
    expect(refusalOf(pad, cards(0, 1))).toBe('bid-out-of-range');
    expect(refusalOf(withPadBids(newPad(2), 1, 1), { type: 'score', round: 0, anyway: true })).toBe(
      'blank-tricks',
    );
  });
});

test('skipping the last round ends the game, and adding one opens it again with the next dealer', () => {
  const over = written(withRound(newPad(3, { peak: 2 }), [0, 0, 0], [2, 0, 0]), skip(1));
  expect(padViewFor(over, null).finished).toBe(true);
  expect(openRoundOf(written(over, add(1, 4)))).toMatchObject({ index: 1, cards: 4, trump: 'S', dealer: 0 });
});

test('a skipped round takes its bids with it, and undo brings them back', () => {
  const pad = written(withPadBids(newPad(3), 1), seal(1, 2), skip(0));
  expect(openRoundOf(pad).hasBid).toEqual([false, false, false]);
  expect(openRoundOf(written(pad, UNDO), 1)).toMatchObject({ bids: [1, null, null], sealedBid: 2 });
});

test('a sheet that is carried over takes a changed plan along', () => {
  const first = withRound(newPad(2), [1, 1], [1, 4]);
  expect(changedPlan(padViewFor(first, null))).toBeUndefined();
  const pad = written(first, skip(1), cards(1, 6));
  const view = padViewFor(pad, null);
  const carried = startPad(pad.rules, pad.names, 0, { ...view, plan: changedPlan(view) });
  expect([planOf(carried), openRoundOf(carried).cards]).toEqual(['5C 6 2 1', 6]);
});
