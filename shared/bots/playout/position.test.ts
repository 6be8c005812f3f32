import fc from 'fast-check';
import { expect, test } from 'vitest';
import { caseCount } from '../../../testing/case-count';
import { range, viewFor } from '../../engine';
import { moveCode, knowledgeOf } from '../search/knowledge';
import { cards } from '../../engine/test-kit';
import { anyDecision, anyRound, legalMoves, gameWith } from '../test-kit';
import { cardCode, cardFromCode, cardsOf, toggleCard } from './bits';
import { foreheadChance } from './estimates';
import { listOptions, MAX_OPTIONS, optionFor } from './options';
import { NONE, Position, roundSetupOf } from './position';

function optionsOf(position) {
  const options = new Int32Array(MAX_OPTIONS);
  return [...options.subarray(0, listOptions(position, options))];
}

function dealt({ rules, players, round }) {
  const position = new Position(roundSetupOf(rules, players, round));
  round.hands.forEach((hand, seat) =>
    hand.forEach((card) => toggleCard(position.hands, seat, cardCode(card))),
  );
  return position;
}

test('a playout agrees with the engine on every turn, option, bid and trick, under any rules', () => {
  let changes = 0;
  const agrees = fc.property(anyRound, (steps) => {
    const position = dealt(steps[0].game);
    for (const { game, seat, made, after } of steps) {
      expect([position.turn, position.phase]).toEqual([seat, game.round.phase]);
      const standIns = legalMoves(game, seat).map((move) => optionFor(position, moveCode(move)));
      expect(optionsOf(position).sort()).toEqual([...new Set(standIns)].sort());
      position.move(moveCode(made));
      const { taken, bids } = viewFor(after, null).round;
      expect([...position.taken.subarray(0, game.players)]).toEqual(taken);
      if (!bids.includes(null)) expect([...position.bids.subarray(0, game.players)]).toEqual(bids);
    }
    expect(position.tricksLeft).toBe(0);
    changes += Number(position.wasHooked);
  });
  fc.assert(agrees, { seed: 1, numRuns: caseCount(200, 400) });
  expect(changes).toBeGreaterThan(5);
});

test('a view is read back into the position that it shows, with only true voids', () => {
  const readsBack = fc.property(anyDecision, ({ game, seat }) => {
    const view = viewFor(game, seat);
    const { now } = knowledgeOf(view);
    expect([now.turn, now.phase, now.inTrick]).toEqual([seat, view.round.phase, view.round.trick.length]);
    expect(cardsOf(now.hands, seat).map(cardFromCode).sort()).toEqual([...view.round.hand].sort());
    for (const each of range(game.players)) {
      expect([now.bids[each], now.taken[each]]).toEqual([
        view.round.bids[each] ?? NONE,
        view.round.taken[each],
      ]);
      for (const card of game.round.hands[each]) expect(now.isVoid(each, cardCode(card) >> 4)).toBe(false);
    }
  });
  fc.assert(readsBack, { seed: 2, numRuns: caseCount(100, 300) });
});

test.each([
  ['neighbours are one option', 'KS QS 4S', '', 'KS 4S'],
  ['the card to beat parts two cards', 'KS JS 4H', 'QS', 'KS JS'],
  ['a card that is already beaten does not', 'KS JS 4H', 'QS AS', 'KS'],
])('%s', (_, hand, plays, expected) => {
  const before = cards(plays);
  const hands = [...before, hand, ''];
  const game = gameWith({ hands, bids: hands.map(() => 0), plays });
  expect(optionsOf(knowledgeOf(viewFor(game, before.length)).now).map(cardFromCode)).toEqual(cards(expected));
});

test.each([
  ['on lead, any card but a lower one of a suit in view', 0, undefined, (50 - 7 - 12) / 50],
  ['behind, only a higher card of the suit led', 1, undefined, 11 / 50],
  ['against the ace of trump, nothing', 1, 'S', 0],
])('a forehead card wins %s', (_, seat, trump, chance) => {
  const game = gameWith({ hands: ['3H', '9D', 'AS'], trump, rules: { forehead: true } });
  expect(foreheadChance(knowledgeOf(viewFor(game, seat)).now)).toBeCloseTo(chance);
});
