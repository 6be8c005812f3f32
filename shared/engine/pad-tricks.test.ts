import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { completeScoring } from './rules';
import { buildSheet, padViewFor, range } from './index';
import type { Pad, Rules } from './index';
import { marksAddUp } from './pad-tricks';
import { SEED } from './test-kit';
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

const miss = (player: number, missed = true) => ({ type: 'miss', round: 0, player, missed }) as const;
const SCORE = { type: 'score', round: 0, othersHit: true } as const;
/** Five cards, and four of them are bid. */
const bid = (rules: Partial<Rules> = {}) => withPadBids(newPad(4, rules), 2, 1, 1, 0);
const tricksOf = (pad: Pad) => pad.results[0]?.tricks;

describe('marking who missed', () => {
  test('a single miss follows from the sum', () => {
    const pad = written(bid(), miss(1), SCORE);
    expect(tricksOf(pad)).toEqual([2, 2, 1, 0]);
    expect(totalsOf(pad)).toEqual([12, 0, 11, 10]);
  });

  test('the tricks of several stay unknown, even where only one answer fits', () => {
    const pad = written(bid(), miss(1), miss(3), SCORE);
    expect(tricksOf(pad)).toEqual([2, null, 1, null]);
    expect(totalsOf(pad)).toEqual([12, 0, 11, 0]);
    expect(padViewFor(pad, null).unbalanced).toEqual([]);
  });

  test('an unknown miss still makes a run of misses longer', () => {
    const { rules, results } = written(bid(), miss(1), miss(3), SCORE);
    const sheet = buildSheet(rules.scoring, 4, results);
    expect(sheet.rows[0]?.cells[1]).toMatchObject({ bid: 1, tricks: null, hit: false });
    expect(sheet.missesInRow).toEqual([0, 1, 0, 1]);
  });

  test('marks and entered tricks can be mixed', () => {
    expect(tricksOf(written(withTricks(bid(), 0), miss(1), SCORE))).toEqual([0, 4, 1, 0]);
  });

  test('tricks replace a mark, and a mark replaces tricks', () => {
    expect(openRoundOf(withTricks(written(bid(), miss(0)), 3))).toMatchObject({
      marked: [],
      tricks: [3, null, null, null],
    });
    expect(openRoundOf(written(withTricks(bid(), 3), miss(0)))).toMatchObject({
      marked: [0],
      tricks: [null, null, null, null],
    });
  });

  test('a mark sent twice is one step to undo', () => {
    expect(openRoundOf(written(bid(), miss(1), miss(1), { type: 'undo' })).marked).toEqual([]);
  });

  test('marks that cannot be true are refused', () => {
    expect(refusalOf(bid(), SCORE)).toBe('marks-do-not-add-up');
    const overbid = withPadBids(newPad(4), 3, 3, 1, 0);
    expect(refusalOf(written(overbid, miss(2)), SCORE)).toBe('marks-do-not-add-up');
    const even = withPadBids(newPad(4, { hook: 'none' }), 2, 2, 1, 0);
    expect(refusalOf(written(even, miss(0)), SCORE)).toBe('marks-do-not-add-up');
    expect(refusalOf(even, SCORE)).toBeNull();
  });

  test('nobody is taken to have hit unless the scorer says so', () => {
    expect(refusalOf(written(bid(), miss(1)), { type: 'score', round: 0 })).toBe('blank-tricks');
  });

  test.each<Partial<Rules>>([
    { nextDealer: 'worst-miss' },
    { scoring: completeScoring({ miss: 'tricks' }) },
    { scoring: completeScoring({ miss: 'doubling', penalty: 5 }) },
  ])('is refused where the size of a miss matters: %j', (rules) => {
    expect([refusalOf(bid(rules), miss(1)), refusalOf(bid(rules), SCORE)]).toEqual([
      'marks-not-allowed',
      'marks-not-allowed',
    ]);
  });
});

describe('correcting a round of marks', () => {
  test('tricks that only followed from the sum become unknown with a second miss, and come back', () => {
    const two = written(bid(), miss(1), SCORE, miss(3));
    expect(tricksOf(two)).toEqual([2, null, 1, null]);
    expect(tricksOf(written(two, miss(1, false)))).toEqual([2, 1, 1, 1]);
  });

  test("entering one player's tricks gives the other's", () => {
    const pad = written(bid(), miss(0), miss(1), SCORE, { type: 'tricks', round: 0, player: 0, tricks: 0 });
    expect(tricksOf(pad)).toEqual([0, 4, 1, 0]);
  });

  test('a hit stays a hit when its bid is corrected', () => {
    const pad = written(bid(), miss(1), SCORE, { type: 'bid', round: 0, player: 0, bid: 1 });
    expect(tricksOf(pad)).toEqual([1, 3, 1, 0]);
    expect(totalsOf(pad)).toEqual([11, 0, 11, 10]);
  });

  test('a correction that cannot be true is pointed out, and invents nothing', () => {
    expect(padViewFor(written(bid(), miss(1), SCORE, miss(1, false)), null).unbalanced).toEqual([0]);
    const pad = written(bid(), miss(1), SCORE, { type: 'bid', round: 0, player: 1, bid: 2 });
    expect(padViewFor(pad, null).unbalanced).toEqual([0]);
    expect(tricksOf(pad)).toEqual([2, null, 1, 0]);
  });
});

/** Every way to share out `cards` tricks. */
function shares(cards: number, players: number): number[][] {
  if (players === 1) return [[cards]];
  return range(cards + 1).flatMap((first) =>
    shares(cards - first, players - 1).map((rest) => [first, ...rest]),
  );
}

const anyBids = fc.array(fc.integer({ min: 0, max: 5 }), { minLength: 2, maxLength: 5 });
const missesIn = (bids: number[], tricks: number[]) =>
  range(bids.length).filter((player) => bids[player] !== tricks[player]);

test('marks add up exactly when some real round gives them', () => {
  fc.assert(
    fc.property(anyBids, fc.subarray(range(5)), (bids, some) => {
      const marked = some.filter((player) => player < bids.length);
      const isPossible = shares(5, bids.length).some(
        (tricks) => missesIn(bids, tricks).join() === marked.join(),
      );
      expect(marksAddUp({ cards: 5, bids, tricks: bids, marked })).toBe(isPossible);
    }),
    { seed: SEED, numRuns: 400 },
  );
});

test('marks give the same totals as the tricks, and no trick that was not taken', () => {
  fc.assert(
    fc.property(anyBids, fc.nat(), (bids, choice) => {
      const ways = shares(5, bids.length);
      const tricks = ways[choice % ways.length]!;
      const blank = newPad(bids.length, { hook: 'none' });
      const misses = missesIn(bids, tricks);
      const marked = written(withPadBids(blank, ...bids), ...misses.map((player) => miss(player)), SCORE);
      expect(totalsOf(marked)).toEqual(totalsOf(withRound(blank, bids, tricks)));
      const isUnknown = (player: number) => misses.length > 1 && misses.includes(player);
      expect(tricksOf(marked)).toEqual(tricks.map((count, player) => (isUnknown(player) ? null : count)));
    }),
    { seed: SEED, numRuns: 200 },
  );
});
