import { describe, expect, test } from 'vitest';
import { padChoiceFor, padViewFor, SCORING_PRESETS, seatingWith, type PadAction } from './index';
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

const SCORE = { type: 'score', round: 0 } as const;
const UNDO = { type: 'undo' } as const;
const RESTORE = { type: 'undo', restoreSealed: true } as const;
const OVERRULE = { type: 'overrule', round: 0 } as const;
const seal = (player: number, bid: number): PadAction => ({ type: 'seal', player, bid });

describe('a round', () => {
  test('is scored, and the deal moves clockwise', () => {
    const pad = withRound(newPad(3), [2, 0, 2], [2, 0, 3]);
    expect(totalsOf(pad)).toEqual([12, 10, 0]);
    expect(openRoundOf(pad)).toMatchObject({ index: 1, cards: 4, trump: 'D', dealer: 0, leader: 1 });
  });

  test('a blank is not a zero', () => {
    expect(refusalOf(withTricks(withPadBids(newPad(3), 2, null, 2), 2, 0, 3), SCORE)).toBe('blank-bid');
    expect(refusalOf(withTricks(withPadBids(newPad(3), 2, 0, 2), 2, null, 3), SCORE)).toBe('blank-tricks');
  });

  test('is not scored while the tricks do not add up', () => {
    expect(refusalOf(withTricks(withPadBids(newPad(3), 2, 0, 2), 2, 0, 2), SCORE)).toBe(
      'tricks-do-not-add-up',
    );
  });

  test('proposes the last tricks, unless too many are written already', () => {
    expect(openRoundOf(withTricks(newPad(3), 2)).proposed).toBeNull();
    expect(openRoundOf(withTricks(newPad(3), 2, null, 3)).proposed).toEqual({ player: 1, tricks: 0 });
    expect(openRoundOf(withTricks(newPad(3), 3, null, 3)).proposed).toBeNull();
  });

  test('waits for a drawn trump, except when no card is left to turn', () => {
    const pad = withTricks(withPadBids(newPad(2, { trump: 'drawn' }), 1, 1), 1, 4);
    expect(refusalOf(pad, SCORE)).toBe('trump-not-chosen');
    expect(written(pad, { type: 'trump', round: 0, trump: 'H' }, SCORE).results[0]?.trump).toBe('H');
    expect(openRoundOf(newPad(4, { trump: 'drawn', peak: 13 })).trump).toBeNull();
  });

  test.each<[PadAction, string]>([
    [{ type: 'bid', round: 0, player: 0, bid: 6 }, 'bid-out-of-range'],
    [{ type: 'bid', round: 0, player: 0, bid: 0.5 }, 'bid-out-of-range'],
    [{ type: 'tricks', round: 0, player: 0, tricks: -1 }, 'tricks-out-of-range'],
    [{ type: 'bid', round: 1, player: 0, bid: 1 }, 'no-such-round'],
    [{ type: 'bid', round: 0, player: 3, bid: 1 }, 'no-such-player'],
    [{ type: 'adjust', player: 3, points: 1, note: '' }, 'no-such-player'],
    [seal(0, 6), 'bid-out-of-range'],
    [{ type: 'count', round: 0 }, 'wrong-phase'],
    [{ type: 'reveal' }, 'wrong-phase'],
    [OVERRULE, 'wrong-phase'],
    [UNDO, 'nothing-to-undo'],
  ])('refuses %j', (action, refusal) => {
    expect(refusalOf(newPad(3), action)).toBe(refusal);
  });
});

describe('bids that add up', () => {
  const hooked = withPadBids(newPad(3), 2, 1, 2);

  test('name who must change, and stop the score', () => {
    expect(openRoundOf(hooked)).toMatchObject({ phase: 'changing', turn: 0 });
    expect(refusalOf(withTricks(hooked, 2, 1, 2), SCORE)).toBe('bid-adds-up');
    expect(padChoiceFor(hooked, 0)).toEqual({ kind: 'change-bid', options: [0, 1, 3, 4, 5] });
  });

  test('leave both bids on the sheet, but not a slip in another bid', () => {
    expect(openRoundOf(withPadBids(hooked, 3)).changed).toEqual({ player: 0, from: 2 });
    expect(openRoundOf(withPadBids(hooked, null, 0))).toMatchObject({ phase: 'playing', changed: null });
  });

  test('can be overruled, until a bid is written again', () => {
    const overruled = written(hooked, OVERRULE);
    expect(totalsOf(written(withTricks(overruled, 2, 1, 2), SCORE))).toEqual([12, 11, 12]);
    expect(openRoundOf(withPadBids(overruled, null, 2, 1)).phase).toBe('changing');
  });

  test('leave it open who has the highest bid', () => {
    const pad = withPadBids(newPad(3, { firstLead: 'highest-bid' }), 2, 1, 2);
    expect(openRoundOf(pad).leader).toBeNull();
    expect(openRoundOf(withPadBids(pad, 1)).leader).toBe(2);
  });
});

describe('sealed bids', () => {
  test('can be changed until the last is in, and are then revealed together', () => {
    const counting = written(newPad(2), seal(0, 1), seal(0, 2), seal(1, 0));
    expect(openRoundOf(counting)).toMatchObject({ phase: 'counting', bids: [null, null] });
    expect(refusalOf(counting, seal(0, 3))).toBe('wrong-phase');
    expect(openRoundOf(written(counting, { type: 'reveal' })).bids).toEqual([2, 0]);
  });

  test('can be counted out early, for those who show fingers', () => {
    const pad = written(newPad(3), seal(1, 4), { type: 'count', round: 0 }, { type: 'reveal' });
    expect(openRoundOf(pad)).toMatchObject({ phase: 'bidding', bids: [null, 4, null] });
  });

  test('may add up, since the hook comes after the reveal', () => {
    expect(padChoiceFor(withPadBids(newPad(2), null, 2), 0)).toEqual({
      kind: 'bid',
      options: [0, 1, 2, 3, 4, 5],
    });
  });

  test('do not exist when bids go in turn', () => {
    const pad = newPad(2, { bidding: 'in-turn', hook: 'dealer' });
    expect(refusalOf(pad, seal(0, 1))).toBe('wrong-phase');
    expect(padChoiceFor(pad, 1)).toBeNull();
    expect(padChoiceFor(withPadBids(pad, 2), 1)).toEqual({ kind: 'bid', options: [0, 1, 2, 4, 5] });
  });
});

describe('undo', () => {
  test('takes back one entry at a time, across rounds', () => {
    const before = withTricks(withPadBids(newPad(2), 1, 1), 1, 4);
    expect(padViewFor(written(before, SCORE, UNDO), null)).toEqual(padViewFor(before, null));
    expect(openRoundOf(written(before, SCORE, UNDO, UNDO)).tricks).toEqual([1, null]);
  });

  test('counts an entry that was sent twice as one', () => {
    const pad = withPadBids(withPadBids(newPad(2), 1), 1);
    expect(padViewFor(written(pad, UNDO), null).canUndo).toBe(false);
  });

  test("takes back the scorer's entry, and leaves a later sealed bid", () => {
    const pad = written(withPadBids(newPad(3), 1), seal(1, 2), UNDO);
    expect(openRoundOf(pad, 1)).toMatchObject({ bids: [null, null, null], sealedBid: 2 });
  });

  test('stops a count that a slip had started', () => {
    const pad = written(withPadBids(written(newPad(2), seal(1, 2)), 1), UNDO);
    expect(openRoundOf(pad, 1)).toMatchObject({ phase: 'bidding', sealedBid: 2 });
  });

  test('of a reveal lets everyone bid afresh', () => {
    const pad = written(newPad(2), seal(0, 1), seal(1, 0), { type: 'reveal' }, UNDO);
    expect(openRoundOf(pad)).toMatchObject({ phase: 'bidding', hasBid: [false, false] });
  });

  test('brings back a sealed bid that was written over, for its owner alone to see', () => {
    const pad = written(withPadBids(written(newPad(3), seal(0, 4)), 1), RESTORE);
    expect(openRoundOf(pad, 0).sealedBid).toBe(4);
    expect(openRoundOf(pad, 1)).toMatchObject({
      hasBid: [true, false, false],
      bids: [null, null, null],
      sealedBid: null,
    });
  });

  test('prefers a bid that was sealed since', () => {
    const erase = { type: 'bid', round: 0, player: 0, bid: null } as const;
    expect(openRoundOf(written(newPad(3), seal(0, 4), erase, seal(0, 2), RESTORE), 0).sealedBid).toBe(2);
  });

  test('never seals a bid again that has been shown', () => {
    const shown = written(withPadBids(written(newPad(2), seal(1, 2)), 1), { type: 'reveal' });
    expect(openRoundOf(written(shown, RESTORE, RESTORE)).hasBid).toEqual([false, false]);
  });

  test('as version 1 saved it leaves the bid dropped, so that the events after it still fit', () => {
    const undone = written(withPadBids(written(newPad(2), seal(0, 4)), 1), UNDO);
    const pad = written(undone, seal(1, 0), seal(1, 2), seal(0, 1), { type: 'reveal' });
    expect(openRoundOf(pad).bids).toEqual([1, 2]);
  });

  test('of a score keeps the bids that were sealed for the next round, however far back it goes', () => {
    const sealed = written(withRound(newPad(3), [1, 1, 1], [1, 1, 3]), seal(1, 2));
    const undone = written(sealed, RESTORE, RESTORE);
    expect(openRoundOf(undone, 1)).toMatchObject({ index: 0, sealedBid: null });
    const again = withRound(undone, [], [null, 2, 2]);
    expect(openRoundOf(again, 1)).toMatchObject({ index: 1, hasBid: [false, true, false], sealedBid: 2 });
  });

  test('takes back a moved row of bids as one step', () => {
    const before = written(withPadBids(newPad(3), 1, 1), seal(2, 4));
    const pad = written(before, { type: 'bids', round: 0, bids: [1, null, 2] });
    expect(openRoundOf(pad, 2)).toMatchObject({ bids: [1, null, 2], sealedBid: null });
    expect(openRoundOf(written(pad, RESTORE), 2)).toEqual(openRoundOf(before, 2));
  });

  test('is told what it would take back', () => {
    const scored = withRound(newPad(2), [1, 1], [1, 4]);
    expect(padViewFor(scored, null).lastStep).toEqual({ type: 'score', round: 0, player: null });
    expect(padViewFor(written(scored, RESTORE), null).lastStep).toEqual({
      type: 'tricks',
      round: 0,
      player: 1,
    });
  });

  test('opens a finished game again', () => {
    const finished = withRound(newPad(2, { peak: 1 }), [0, 0], [1, 0]);
    expect(padViewFor(finished, null).finished).toBe(true);
    expect(openRoundOf(written(finished, UNDO)).tricks).toEqual([1, 0]);
  });
});

describe('corrections', () => {
  const rounds = [5, 4, 3].reduce(
    (pad, cards) => withRound(pad, [1, 0], [cards, 0]),
    newPad(2, { scoring: SCORING_PRESETS.squares }),
  );

  test('carry through to later totals and streaks', () => {
    expect(totalsOf(rounds)).toEqual([-10, 15]);
    expect(totalsOf(written(rounds, { type: 'bid', round: 1, player: 0, bid: 4 }))).toEqual([26, 15]);
  });

  test('point out a round whose tricks no longer add up', () => {
    const half = written(rounds, { type: 'tricks', round: 1, player: 0, tricks: 1 });
    expect(padViewFor(half, null).unbalanced).toEqual([1]);
    expect(
      padViewFor(written(half, { type: 'tricks', round: 1, player: 1, tricks: 3 }), null).unbalanced,
    ).toEqual([]);
  });

  test('of the last round move the deal to the worst miss, until the next round is under way', () => {
    const pad = withRound(newPad(3, { nextDealer: 'worst-miss' }), [0, 2, 1], [2, 2, 1]);
    const correction = { type: 'bid', round: 0, player: 1, bid: 5 } as const;
    const dealerAfter = (...actions: PadAction[]) => openRoundOf(written(pad, ...actions, correction)).dealer;
    expect([openRoundOf(pad).dealer, dealerAfter(), dealerAfter(seal(0, 1))]).toEqual([0, 1, 1]);
    expect(dealerAfter({ type: 'reseat', seating: [0, 2] })).toBe(2);
    expect(dealerAfter({ type: 'dealer', round: 1, player: 2 })).toBe(2);
    expect(dealerAfter({ type: 'bid', round: 1, player: 0, bid: 1 })).toBe(0);
  });

  test('keep to the hand of that round, and cannot blank a cell', () => {
    expect(refusalOf(rounds, { type: 'bid', round: 2, player: 0, bid: 4 })).toBe('bid-out-of-range');
    expect(refusalOf(rounds, { type: 'bid', round: 2, player: 0, bid: null })).toBe('blank-bid');
    expect(refusalOf(rounds, { type: 'tricks', round: 2, player: 0, tricks: null })).toBe('blank-tricks');
  });

  test('and points with a note are possible after the end', () => {
    const correction = { type: 'bid', round: 0, player: 1, bid: 1 } as const;
    const pad = written(rounds, { type: 'end' }, correction, {
      type: 'adjust',
      player: 0,
      points: -5,
      note: 'Revoke',
    });
    expect(totalsOf(pad)).toEqual([-15, 10]);
    expect(refusalOf(pad, { type: 'score', round: 3 })).toBe('game-over');
  });
});

describe('between rounds', () => {
  const second = withRound(newPad(3), [2, 0, 2], [2, 0, 3]);
  const ARRIVE = { type: 'arrive', name: 'Late', seat: 1, points: 7 } as const;

  test('a latecomer gets a seat and a starting score, and no earlier cells', () => {
    const pad = written(second, ARRIVE);
    expect(padViewFor(pad, null)).toMatchObject({ seating: [0, 3, 1, 2], totals: [12, 10, 0, 7] });
    expect(openRoundOf(pad).leader).toBe(3);
    expect(refusalOf(pad, { type: 'bid', round: 0, player: 3, bid: 0 })).toBe('no-such-player');
  });

  test('scores follow the people when they leave, return and change seats', () => {
    const without = withRound(
      written(second, { type: 'reseat', seating: [2, 1] }),
      [null, 1, 1],
      [null, 1, 3],
    );
    expect(without.results[1]?.dealer).toBe(1);
    const back = withRound(written(without, { type: 'reseat', seating: [1, 0, 2] }), [0, 0, 2], [0, 1, 2]);
    expect(totalsOf(back)).toEqual([22, 21, 12]);
  });

  test('someone who returns gets the chair that they left', () => {
    const pad = written(second, ARRIVE, { type: 'reseat', seating: [0, 3, 2] });
    expect(seatingWith(padViewFor(pad, null), 1)).toEqual([0, 3, 1, 2]);
  });

  test('the rounds stay, and a hand too large for the deck is capped', () => {
    const { plan } = padViewFor(written(newPad(5, { peak: 10 }), ARRIVE), null);
    expect(plan.map(({ cards }) => cards)).toEqual([8, 8, 8, 7, 6, 5, 4, 3, 2, 1]);
  });

  test('a fifth player brings the twos back into the deck', () => {
    expect(openRoundOf(written(newPad(4, { peak: 12, twosAsMarkers: true }), ARRIVE)).cards).toBe(10);
  });

  test('seats wait for a round that is being written, but not for a sealed bid', () => {
    expect(refusalOf(withPadBids(second, 1), ARRIVE)).toBe('not-between-rounds');
    expect(openRoundOf(written(second, seal(0, 1), ARRIVE)).hasBid).not.toContain(true);
  });

  test('the table keeps from two to ten players, each seated once', () => {
    expect(refusalOf(second, { type: 'reseat', seating: [0] })).toBe('too-few-players');
    expect(refusalOf(second, { type: 'reseat', seating: [0, 0, 1] })).toBe('no-such-player');
    expect(refusalOf(newPad(10), ARRIVE)).toBe('too-many-players');
  });
});
