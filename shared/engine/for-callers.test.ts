import { expect, test } from 'vitest';
import { release1 } from '../../fixtures/release-1.0.0/check';
import * as engine from '.';
import * as forCallers from './for-callers';

const { STANDARD_RULES, completeRules } = engine;
const auction = { cards: 2, dealer: 0, bids: [1, 1, 0] };
const missed = {
  cards: 1,
  trump: null,
  dealer: 0,
  bids: [1, 1],
  tricks: [1, 0],
  changed: null,
  carried: false,
};

/** What follows the rules, or the scoring, in a call to each. */
const WITH_RULES = {
  checkRules: [4],
  checkRulesAlone: [],
  deckFor: [4],
  estimatedMinutes: [4, 'cards'],
  firstLeader: [auction],
  gamePresetOf: [],
  hasVariant: ['forehead'],
  hookedSeat: [auction],
  isForeheadRound: [1],
  isSameRules: [STANDARD_RULES],
  largestHand: [4],
  legalBids: [auction, 1],
  schedule: [4],
  seatToChange: [auction],
  shuffleAndDeal: [4, { cards: 2, trump: null }, () => 0],
  startGame: [4, 0],
  startPad: [['Kari', 'Ola'], 0],
  toggleVariant: ['shorter'],
  usesMarkers: [4],
  variantsOf: [],
};
const WITH_SCORING = {
  buildSheet: [2, [missed, missed, missed]],
  isSameScoring: [STANDARD_RULES.scoring],
  roundScore: [2, 2],
  runStakes: [{ rows: [], missesInRow: [2] }, 0],
  streakPenalty: [3],
};

/** The first release has nothing to compare these with. */
const ADDED_LATER = ['runStakes'];

test('every export that takes rules is tried below', () => {
  expect(Object.keys({ ...WITH_RULES, ...WITH_SCORING }).sort()).toEqual(Object.keys(forCallers).sort());
});

test.each([
  ...Object.entries(WITH_RULES).map(([name, rest]) => ({
    name,
    rest,
    standard: release1.engine.STANDARD_RULES,
  })),
  ...Object.entries(WITH_SCORING).map(([name, rest]) => ({
    name,
    rest,
    standard: release1.engine.STANDARD_RULES.scoring,
  })),
])(
  '$name with every rule left out gives what the standard game gives, and gave in the first release',
  ({ name, rest, standard }) => {
    const today = (engine as Record<string, unknown>)[name] as (...args: unknown[]) => unknown;
    const expected = ADDED_LATER.includes(name) ? today : release1.engine[name];
    expect({ result: today({}, ...rest) }).toMatchObject({
      result: expected(standard, ...rest),
    });
  },
);

test('every export of the first release is still there', () => {
  expect(Object.keys(engine)).toEqual(expect.arrayContaining(Object.keys(release1.engine)));
});

test('rules that are given stand, and the rest are standard', () => {
  expect(completeRules({ peak: 3, hook: undefined, scoring: { zeroBid: 0 } })).toEqual({
    ...STANDARD_RULES,
    peak: 3,
    scoring: { ...STANDARD_RULES.scoring, zeroBid: 0 },
  });
  expect(completeRules(STANDARD_RULES)).toBe(STANDARD_RULES);
});
