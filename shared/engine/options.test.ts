import { describe, expect, test } from 'vitest';
import {
  apply,
  buildSheet,
  checkRules,
  choiceFor,
  deckFor,
  roundScore,
  schedule,
  STANDARD_RULES,
  sum,
  viewFor,
  type Rules,
  type Scoring,
} from './index';
import { dealt, withBids, withPlays } from './test-kit';

const rulesWith = (changes: Partial<Rules>): Rules => ({ ...STANDARD_RULES, ...changes });
const scoringWith = (changes: Partial<Scoring>): Scoring => ({ ...STANDARD_RULES.scoring, ...changes });
const hands = (changes: Partial<Rules>, players = 4) =>
  schedule(rulesWith(changes), players).map(({ cards }) => cards);
const SHORTER: Partial<Rules> = { ladder: 'up', peak: 'whole-deck' };

describe('ladders', () => {
  test.each<[Partial<Rules>, string]>([
    [{ ladder: 'up-down', peak: 3 }, '1 2 3 3 2 1'],
    [{ ladder: 'up-down', peak: 3, repeatTurn: false }, '1 2 3 2 1'],
    [{ ladder: 'down-up', peak: 3 }, '3 2 1 1 2 3'],
    [{ ladder: 'down-up', peak: 3, repeatTurn: false }, '3 2 1 2 3'],
    [{ ladder: 'up', peak: 3 }, '1 2 3'],
    [{ ladder: 'down', peak: 3, repeatTurn: false }, '3 2 1'],
    [{ peak: 1, repeatTurn: false }, '1'],
  ])('%j deals %s', (changes, expected) => {
    expect(hands(changes).join(' ')).toBe(expected);
  });

  test('the shorter game has 17 rounds for two or three, 13 for four and 10 for five', () => {
    expect([2, 3, 4, 5].map((players) => hands(SHORTER, players).length)).toEqual([17, 17, 13, 10]);
    expect(sum(hands(SHORTER, 3))).toBe(153);
  });

  test('the largest hand shrinks to what the deck allows', () => {
    expect([6, 7, 8, 9, 10].map((players) => Math.max(...hands({}, players)))).toEqual([8, 7, 6, 5, 5]);
  });

  test('fixed trump starts from clubs in any ladder, and skips rounds of three cards or fewer', () => {
    const plan = schedule(rulesWith({ ladder: 'down-up', peak: 6 }), 4);
    expect(plan.map(({ trump }) => trump ?? '-').join('')).toBe('CDH------SCD');
  });

  test('with the twos as markers the deck has 48 cards, which gives four players twelve', () => {
    expect(deckFor(rulesWith({ twosAsMarkers: true }), 4).join()).not.toContain('2');
    expect(hands({ ...SHORTER, twosAsMarkers: true }).at(-1)).toBe(12);
  });
});

describe('drawn trump', () => {
  test.each([
    ['drawn', 'KH', 'H'],
    ['drawn-picture-none', 'JH', null],
    ['drawn-picture-none', 'QH', null],
    ['drawn-picture-none', 'KH', null],
    ['drawn-picture-none', 'AH', 'H'],
    ['drawn-picture-none', 'TD', 'D'],
  ] as const)('under %s, turning %s gives %s, in a small round too', (rule, turned, trump) => {
    expect(viewFor(dealt(['2S', '3S'], { trump: rule }, turned), null).round).toMatchObject({
      turned,
      trump,
    });
  });

  test('with no card left over there is no trump', () => {
    const plan = schedule(rulesWith({ ...SHORTER, trump: 'drawn' }), 4);
    expect(plan.slice(-2)).toEqual([
      { cards: 12, trump: 'drawn' },
      { cards: 13, trump: null },
    ]);
  });
});

describe('the forehead round', () => {
  const game = dealt(['AS', 'KS', '4D'], { forehead: true });

  test('a player sees the others’ cards and not their own, and the display sees none', () => {
    expect(viewFor(game, 1).round).toMatchObject({ hand: [], foreheads: ['AS', null, '4D'] });
    expect(viewFor(game, null).round).toMatchObject({ hand: [], foreheads: [null, null, null] });
  });

  test('the card is played unseen, and shows once it is played', () => {
    const playing = withBids(game, 0, 0, 0);
    expect(choiceFor(playing, 0)).toEqual({ kind: 'forehead-card' });
    expect(viewFor(withPlays(playing, 'AS'), 0).round!.trick).toEqual(['AS']);
  });

  test('rounds of more cards are held in the hand', () => {
    expect(viewFor(dealt(['KS AS', '2S 3S'], { forehead: true }), 0).round).toMatchObject({
      hand: ['KS', 'AS'],
      foreheads: null,
    });
  });
});

describe('bidding options', () => {
  const HANDS = ['AS 2H', 'KS 3H', '4D 5D'];

  test('bids in turn go clockwise from the dealer’s left, in the open', () => {
    const game = withBids(dealt(HANDS, { bidding: 'in-turn', hook: 'dealer' }), 1);
    expect(viewFor(game, null).round).toMatchObject({ bids: [1, null, null], turn: 1 });
    expect(apply(game, { type: 'bid', seat: 2, bid: 0 })).toEqual({ ok: false, refusal: 'not-your-turn' });
  });

  test('in turn, the hooked dealer may not bid the number that adds up', () => {
    const game = withBids(dealt(HANDS, { bidding: 'in-turn', hook: 'dealer' }), 1, 0);
    expect(choiceFor(game, 2)).toEqual({ kind: 'bid', options: [0, 2] });
  });

  test('with bids together, the hook can fall on the dealer', () => {
    expect(viewFor(withBids(dealt(HANDS, { hook: 'dealer' }), 1, 1, 0), null).round).toMatchObject({
      phase: 'changing',
      turn: 2,
    });
  });

  test('with no hook, bids may add up', () => {
    expect(withBids(dealt(HANDS, { hook: 'none' }), 1, 1, 0).round!.phase).toBe('playing');
  });

  test('the hook can be lifted in one-card rounds alone', () => {
    expect(withBids(dealt(['AS', 'KS'], { hookOneCard: false }), 1, 0).round!.phase).toBe('playing');
    expect(withBids(dealt(HANDS, { hookOneCard: false }), 1, 1, 0).round!.phase).toBe('changing');
  });

  test('the highest bid can lead: ties go to the first from the dealer’s left, after any forced change', () => {
    const game = dealt(HANDS, { firstLead: 'highest-bid' });
    expect(withBids(game, 0, 2, 2).round!.leader).toBe(1);
    expect(withBids(withBids(game, 1, 0, 1), 0).round!.leader).toBe(2);
  });
});

describe('scoring', () => {
  test.each<[Partial<Scoring>, number, number, number]>([
    [{ base: 5, perTrick: 2 }, 3, 3, 11],
    [{ squared: true }, 3, 3, 19],
    [{ zeroBid: 5 }, 0, 0, 5],
    [{ miss: 'tricks' }, 1, 4, 4],
    [{ miss: 'per-trick-off', penalty: 2 }, 4, 1, -6],
    [{ miss: 'per-trick-off', penalty: 0 }, 4, 1, 0],
    [{ miss: 'growing', penalty: 5 }, 0, 3, -30],
  ])('under %j, bidding %i and taking %i scores %i', (changes, bid, tricks, points) => {
    expect(roundScore(scoringWith(changes), bid, tricks)).toBe(points);
  });

  test('a streak costs 10 at the third miss and 30 more at the sixth, and a hit starts the count again', () => {
    const results = [...'xxxxxxxxxoxxx'].map((mark) => {
      return {
        cards: 1,
        trump: null,
        dealer: 0,
        bids: [mark === 'x' ? 1 : 0],
        tricks: [0],
        changed: null,
        carried: false,
      };
    });
    const { rows, totals } = buildSheet(scoringWith({ streakPenalty: true }), 1, results);
    expect(rows.map(({ cells }) => cells[0]!.points)).toEqual([0, 0, -10, 0, 0, -30, 0, 0, 0, 10, 0, 0, -10]);
    expect(totals).toEqual([-40]);
  });
});

test.each<[Partial<Rules>, number, string]>([
  [{ peak: 0 }, 4, 'peak-out-of-range'],
  [{ peak: 18 }, 2, 'peak-out-of-range'],
  [{ peak: 2.5 }, 4, 'peak-out-of-range'],
  [{ scoring: scoringWith({ base: 101 }) }, 4, 'scoring-out-of-range'],
  [{ scoring: scoringWith({ penalty: -1 }) }, 4, 'scoring-out-of-range'],
  [{ twosAsMarkers: true, trump: 'drawn' }, 4, 'markers-need-fixed-trump'],
  [{ twosAsMarkers: true }, 5, 'markers-need-four-or-fewer'],
  [{ bidding: 'in-turn' }, 4, 'in-turn-hooks-dealer'],
  [{}, 9, 'too-many-players'],
])('%j for %i players is refused as %s', (changes, players, problem) => {
  expect(checkRules(rulesWith(changes), players)).toBe(problem);
});
