import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STANDARD_RULES, viewFor } from '../engine';
import { hintSchema } from '../protocol/hint';
import { advise, hintFor, quickHint } from '.';
import { reasonFor } from './hint';
import { knowledgeOf } from './search/knowledge';
import { anyDecision, legalMoves, gameWith, seatToMove } from './test-kit';

function viewOf(setup) {
  const game = gameWith(setup);
  return viewFor(game, seatToMove(game));
}

test('a hint fits its schema and suggests a legal move, under any rules', () => {
  const fits = fc.property(anyDecision, ({ game, seat }) => {
    const hint = hintSchema.parse(hintFor(viewFor(game, seat), () => true));
    const legal = legalMoves(game, seat);
    expect(legal).toContain(hint.kind === 'bid' ? hint.bid : hint.card);
    if (hint.kind === 'bid') expect(hint.chances.map(({ bid }) => bid)).toEqual(legal);
  });
  fc.assert(fits, { seed: 1, numRuns: 200 });
});

test('advice covers every legal card, and is the same each time', () => {
  const view = viewOf({ hands: ['AS KS 7H 2D', '', ''], trump: 'S', bids: [2, 1, 0] });
  const advice = advise(view);
  quickHint(viewOf({ hands: ['3C 4D', ''] }));
  expect(advice.options.map(({ move }) => move)).toEqual(view.choice.options);
  expect(advise(view)).toEqual(advice);
});

test('the chance of a one-card lead is the one that can be worked out', () => {
  const { options } = advise(viewOf({ hands: ['9H', '', '', ''], rules: { hook: 'none' } }));
  const noneHigher = (46 / 51) * (45 / 50) * (44 / 49);
  expect(Math.abs(options[1].chance - noneHigher)).toBeLessThan(0.04);
  expect(options[0].chance + options[1].chance).toBeCloseTo(1);
  expect(options[1].points).toBeCloseTo(11 * options[1].chance);
});

test('a sure bid has a chance of 1, and the points of the scoring in force', () => {
  const rules = { hook: 'none', scoring: { ...STANDARD_RULES.scoring, squared: true } };
  const { best, options } = advise(viewOf({ hands: ['AS KS QS', '', ''], trump: 'S', rules }));
  expect(best).toBe(3);
  expect(options.map(({ chance, points }) => [chance, points])).toEqual([
    [0, 0],
    [0, 0],
    [0, 0],
    [1, 19],
  ]);
});

test('the points count the penalty for a third miss in a row', () => {
  const rules = { hook: 'none', scoring: { ...STANDARD_RULES.scoring, streakPenalty: true } };
  const miss = {
    cards: 1,
    trump: null,
    dealer: 0,
    bids: [1, 1],
    tricks: [0, 1],
    changed: null,
    carried: false,
  };
  const view = { ...viewOf({ hands: ['AS', ''], trump: 'S', rules }), results: [miss, miss] };
  expect(advise(view).options.map(({ points }) => points)).toEqual([-10, 11]);
});

test.each([
  ['only-card', '2H', ['9H', '2H 3C 4D', ''], [1, 1, 0], '9H'],
  ['all-equal', '3H', ['9H', '2H 3H 4D', ''], [1, 1, 0], '9H'],
  ['sure-trick', 'AS', ['AS 2H 3D', '', ''], [1, 1, 0], ''],
  ['try-to-win', 'AH', ['AH 2H 3D', '', ''], [1, 1, 0], ''],
  ['trump-in', '5S', ['9H', '5S 3C 4D', ''], [1, 1, 0], '9H'],
  ['save-winners', '2H', ['KH', 'QH 2H AS', ''], [1, 1, 0], 'KH'],
  ['lead-low', '2H', ['2H KD 9C', '', ''], [0, 1, 1], ''],
  ['duck', '4H', ['9H', '4H KH 3C', ''], [1, 0, 1], '9H'],
  ['shed-danger', 'AD', ['9H', 'AD 2C 3D', ''], [1, 0, 1], '9H'],
  ['forced-high', '9H', ['4H', '9H KH 3C', ''], [1, 0, 1], '4H'],
  ['spoil', '2H', ['AC 2H KD', '2C', '3C'], [0, 0, 1], 'AC 2C 3C'],
  ['best-odds', 'KH', ['9H', '4H KH 3C', ''], [1, 0, 1], '9H'],
])('the reason is %s for %s', (reason, card, hands, bids, plays) => {
  expect(reasonFor(knowledgeOf(viewOf({ hands, trump: 'S', bids, plays })), card)).toBe(reason);
});
