import { describe, expect, test } from 'vitest';
import { checkRules, completeRules, range, schedule, STANDARD_RULES, toggleVariant } from './index';
import type { GivenRules, RulesProblem } from './index';
import { newPad, openRoundOf, withRound, written } from './test-pad-kit';

const handsOf = (rules: GivenRules, players = 4) =>
  schedule(completeRules(rules), players)
    .map(({ cards }) => cards)
    .join(' ');
const trumpsOf = (rules: GivenRules) =>
  schedule(completeRules(rules), 4)
    .map(({ trump }) => trump ?? '-')
    .join('');

describe('the trump order', () => {
  test.each<[GivenRules, string]>([
    [{}, '---CDHSCDHSCDHSCD---'],
    [{ trumpOrder: ['S'], noTrumpUpTo: 0 }, 'SSSSSSSSSSSSSSSSSSSS'],
    [{ trumpOrder: ['S', 'H', 'D', 'C', null], noTrumpUpTo: 0 }, 'SHDC-SHDC-SHDC-SHDC-'],
    [{ trumpOrder: ['H', 'S'], noTrumpUpTo: 1 }, '-HSHSHSHSHSHSHSHSHS-'],
    [{ trumpOrder: [null] }, '--------------------'],
    [{ hands: [5, 2, 5, 1, 5], noTrumpUpTo: 2 }, 'C-D-H'],
  ])('%j gives %s', (rules, expected) => {
    expect(trumpsOf(rules)).toBe(expected);
  });

  test('counts for nothing when the trump is drawn', () => {
    expect(trumpsOf({ trump: 'drawn', hands: [1, 13], trumpOrder: ['S'] })).toBe('drawn-');
  });

  test('"always spades" is a variant that leaves nothing behind', () => {
    const spades = toggleVariant(STANDARD_RULES, 'always-spades');
    expect(trumpsOf(spades)).toBe('S'.repeat(20));
    expect(toggleVariant(spades, 'always-spades')).toEqual(STANDARD_RULES);
  });
});

describe('a list of hands', () => {
  const hands = [12, 11, 10, 9, 10, 11, 12];

  test('replaces the ladder', () => {
    expect(handsOf({ hands, ladder: 'up', peak: 2 })).toBe('12 11 10 9 10 11 12');
  });

  test.each([
    [1, 5, '10 10 10 9 10 10 10'],
    [1, 8, '6 6 6 6 6 6 6'],
    [2, 8, '12 11 10 9 10 11 12'],
    [2, 10, '10 10 10 9 10 10 10'],
    [3, 10, '12 11 10 9 10 11 12'],
  ])('with %i decks and %i players is %s', (decks, players, expected) => {
    expect(handsOf({ hands, decks }, players)).toBe(expected);
  });

  test('no number of decks gives a hand of more than seventeen', () => {
    expect(handsOf({ ladder: 'down', peak: 'whole-deck', decks: 3 })).toMatch(/^17 16 /);
  });
});

describe('the worst miss deals', () => {
  // Player 3 deals first.
  const dealerAfter = (bids: number[], tricks: number[], dealer = 3) => {
    const pad = written(newPad(4, { nextDealer: 'worst-miss', hook: 'none' }), {
      type: 'dealer',
      round: 0,
      player: dealer,
    });
    return openRoundOf(withRound(pad, bids, tricks)).dealer;
  };

  test('whether they took too many or too few', () => {
    expect(dealerAfter([1, 1, 0, 2], [0, 1, 3, 1])).toBe(2);
    expect(dealerAfter([1, 4, 0, 2], [2, 0, 1, 2])).toBe(1);
  });

  test('again, if that was the dealer', () => {
    expect(dealerAfter([1, 1, 1, 0], [1, 1, 1, 2])).toBe(3);
  });

  test("and among equals, the first from the dealer's left", () => {
    expect(dealerAfter([2, 1, 0, 2], [0, 1, 2, 2], 1)).toBe(2);
    expect(dealerAfter([2, 1, 0, 2], [0, 1, 2, 2], 2)).toBe(0);
    expect(dealerAfter([2, 1, 0, 2], [2, 1, 0, 2], 1)).toBe(2);
  });
});

describe('what cannot be played', () => {
  const run = { of: 'hits', length: 8, points: 30 } as const;

  test.each<[GivenRules, RulesProblem]>([
    [{ hands: [] }, 'hands-out-of-range'],
    [{ hands: [0] }, 'hands-out-of-range'],
    [{ hands: [18] }, 'hands-out-of-range'],
    [{ hands: [1.5] }, 'hands-out-of-range'],
    [{ hands: range(35).fill(1) }, 'hands-out-of-range'],
    [{ decks: 0 }, 'decks-out-of-range'],
    [{ decks: 4 }, 'decks-out-of-range'],
    [{ trumpOrder: [] }, 'trump-order-out-of-range'],
    [{ trumpOrder: ['C', 'D', 'H', 'S', null, 'C'] }, 'trump-order-out-of-range'],
    [{ noTrumpUpTo: -1 }, 'no-trump-out-of-range'],
    [{ noTrumpUpTo: 4 }, 'no-trump-out-of-range'],
    [{ twosAsMarkers: true, trumpOrder: ['S'] }, 'markers-need-four-suits'],
    [{ twosAsMarkers: true, trumpOrder: ['C', 'D', 'H', 'S', 'S'] }, 'markers-need-four-suits'],
    [{ scoring: { runs: range(9).map(() => run) } }, 'runs-out-of-range'],
    [{ scoring: { runs: [{ ...run, length: 0 }] } }, 'runs-out-of-range'],
    [{ scoring: { runs: [{ ...run, points: -101 }] } }, 'runs-out-of-range'],
    [{ scoring: { secondWarning: 101 } }, 'scoring-out-of-range'],
  ])('%j is %s', (rules, problem) => {
    expect(checkRules(completeRules(rules), 4, 'pad')).toBe(problem);
  });

  test.each<GivenRules>([
    { hands: range(34).fill(17) },
    { decks: 3 },
    { twosAsMarkers: true, trumpOrder: ['S', 'H', null, 'D', 'C'] },
    { scoring: { runs: range(8).map(() => ({ ...run, points: -100 })), secondWarning: 100 } },
  ])('%j is just within the limits', (rules) => {
    expect(checkRules(completeRules(rules), 4, 'pad')).toBeNull();
  });

  test('the app deals from one deck only', () => {
    expect(checkRules(completeRules({ decks: 2 }), 8, 'cards')).toBe('decks-need-pad');
  });
});
