import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deckFor, hookedSeat, rankValue, suitOf, trickWinner, viewFor } from '../engine';
import { BID_REASONS } from '../protocol/hint';
import { hintFor } from '.';
import { anyForeheadRound, anyRound, gameWith, seatToMove } from './test-kit';

function hintIn(setup) {
  const game = gameWith({ rules: { hook: 'none' }, ...setup });
  return hintFor(viewFor(game, seatToMove(game)));
}

test('a bid’s reason is true of the hand, and adds up to the bid that is advised', () => {
  const codes = new Set();
  const rounds = fc.oneof({ arbitrary: anyRound, weight: 5 }, anyForeheadRound);
  const isTrue = fc.property(rounds, fc.nat(), (steps, pick) => {
    const bids = steps.filter(({ made }) => typeof made === 'number');
    const { game, seat } = bids[pick % bids.length];
    const view = viewFor(game, seat);
    const { hand, trump, turned, dealer, foreheads } = view.round;
    let worlds = 8;
    const { bid, reason } = hintFor(view, () => --worlds <= 0);
    const unseen = deckFor(view.rules, view.players).filter(
      (card) => ![...hand, turned, ...(foreheads ?? [])].includes(card),
    );
    const leader = (dealer + 1) % view.players;
    const leads = view.rules.firstLead === 'left-of-dealer' && leader === seat;
    const certain = hand.filter(
      (card) =>
        (trump ? suitOf(card) === trump : leads) &&
        unseen.every((other) => trickWinner([card, other], trump) === 0),
    );
    if (!reason) return void expect(foreheads !== null || bid < certain.length).toBe(true);

    const { code, sure, unsure } = reason;
    codes.add(code);
    if (code === 'ruled-out') return void expect(view.choice.options.length).toBe(view.round.cards);
    if (code === 'counts-on-change')
      return void expect([view.round.phase, view.rules.bidding, hookedSeat(view.rules, view.round)]).toEqual([
        'bidding',
        'together',
        seat,
      ]);
    expect(sure).toEqual(certain);
    expect(hand.filter((card) => [...sure, ...unsure].includes(card))).toHaveLength(
      sure.length + unsure.length,
    );
    if (foreheads) {
      const trickWith = (own) => foreheads.map((_, turn) => foreheads[(leader + turn) % view.players] ?? own);
      const wins = unseen.filter((own) => trickWith(own)[trickWinner(trickWith(own), trump)] === own);
      expect([code, bid]).toEqual(
        wins.length * 2 > unseen.length ? ['easy-to-beat', 1] : ['hard-to-beat', 0],
      );
    } else if (bid === 0) {
      const isLow = (card) => suitOf(card) !== trump && rankValue(card) <= rankValue('9C');
      expect(sure).toEqual([]);
      expect(unsure).toEqual(hand.filter((card) => !isLow(card)));
      expect(code).toBe(hand.every(isLow) ? 'low-cards' : 'dangers');
    } else {
      expect(sure.length + unsure.length).toBe(bid);
      expect(code).toBe(!unsure.length ? 'sure-tricks' : !sure.length ? 'hopes' : 'sure-and-hopes');
      const passedOver = hand.filter((card) => !sure.includes(card) && !unsure.includes(card));
      for (const hope of unsure) {
        const better = (card) => suitOf(card) === suitOf(hope) && rankValue(card) > rankValue(hope);
        expect(passedOver.filter(better)).toEqual([]);
      }
    }
  });
  fc.assert(isTrue, { seed: 1, numRuns: 400 });
  expect([...codes].sort()).toEqual([...BID_REASONS].sort());
});

test('two top trumps are sure tricks, and an ace beside them may take one', () => {
  expect(hintIn({ hands: ['AS KS AH 2D 3C', '', '', '', '', ''], trump: 'S' })).toMatchObject({
    bid: 3,
    reason: { code: 'sure-and-hopes', sure: expect.arrayContaining(['AS', 'KS']), unsure: ['AH'] },
  });
});

test('an unlikely bid that is advised because of the forced change says so', () => {
  const setup = { hands: ['AD KD', '', ''], rules: { hook: 'left-of-dealer' } };
  expect(hintIn(setup)).toMatchObject({ bid: 0, reason: { code: 'counts-on-change' } });
  expect(hintIn({ ...setup, bids: [2, 0, 0] })).toMatchObject({ reason: { code: 'ruled-out' } });
  expect(hintIn({ hands: setup.hands })).toMatchObject({ bid: 2, reason: { code: 'sure-tricks' } });
});
