import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { caseCount } from '../../testing/case-count';
import { deckFor, isForeheadRound, range, sortHand, STANDARD_RULES, viewFor } from '../engine';
import { BOT_LEVELS } from '../protocol';
import { chooseMove, quickMove, seededRandom } from '.';
import { shuffle } from './search/deal-unseen';
import { playsOf, knowledgeOf } from './search/knowledge';
import { rivalWeights } from './search/stakes';
import { Simulation } from './search/simulation';
import { anyDecision, legalMoves, gameWith, seatToMove } from './test-kit';

/** Ends the search after a fixed number of sampled worlds. */
const afterWorlds = (worlds) => () => --worlds <= 0;

/** Deals the cards that the seat cannot see again, and changes the others' sealed bids. */
function withOtherSecrets(game, seat, seed) {
  const { round } = game;
  const isHidden = (holder) => (holder === seat) === isForeheadRound(game.rules, round.cards);
  const seen = [
    round.turned,
    ...playsOf(round).map(({ card }) => card),
    ...round.hands.filter((_, holder) => !isHidden(holder)).flat(),
  ];
  const hidden = deckFor(game.rules, game.players).filter((card) => !seen.includes(card));
  shuffle(hidden, seededRandom(seed));
  const hands = round.hands.map((hand, holder) =>
    isHidden(holder) ? sortHand(hidden.splice(0, hand.length)) : hand,
  );
  const sealed = round.sealed.map((bid, holder) =>
    bid === null || holder === seat ? bid : (bid + 1) % (round.cards + 1),
  );
  return { ...game, round: { ...round, hands, sealed } };
}

function movesIn(setup, level, seeds = 8) {
  const game = gameWith(setup);
  return [
    ...new Set(range(seeds).map((seed) => chooseMove(viewFor(game, seatToMove(game)), level, { seed }))),
  ];
}

describe.each(BOT_LEVELS)('the %s level', (level) => {
  test('moves legally under any rules, and the same whatever the cards that it cannot see', () => {
    const isFair = fc.property(anyDecision, fc.nat(), ({ game, seat }, seed) => {
      const moveIn = (state) =>
        chooseMove(viewFor(state, seat), level, { seed, isOutOfTime: afterWorlds(4) });
      const move = moveIn(game);
      expect(legalMoves(game, seat)).toContain(move);
      expect(moveIn(withOtherSecrets(game, seat, seed))).toBe(move);
    });
    fc.assert(isFair, { seed: 1, numRuns: caseCount(80, 200) });
  });

  test.each([
    [0, ['5C', 'AH', 'AD', 'AS']],
    [1, ['AH', '2H', '3D', '2S']],
  ])('bids %i from the foreheads %j', (bid, hands) => {
    expect(movesIn({ hands, rules: { forehead: true, hookOneCard: false } }, level)).toEqual([bid]);
  });

  test('never takes a trick that breaks its bid when it can duck', () => {
    expect(movesIn({ hands: ['9H', '8H', 'KH 2H 3C'], bids: [1, 1, 0], plays: '9H 8H' }, level)).toEqual([
      '2H',
    ]);
  });
});

test('a view that is copied to the bots’ thread is still one of the standard game', () => {
  const view = viewFor(gameWith({ hands: ['QS 8H 5D 3C', '', '', ''], trump: 'S' }), 0);
  const priorErrorIn = (each) => new Simulation(knowledgeOf(each), 'spoiling', 1).priorError;
  expect(priorErrorIn(structuredClone(view))).toBe(priorErrorIn(view));
});

test('the quick policy moves legally under any rules', () => {
  const isLegal = fc.property(anyDecision, ({ game, seat }) =>
    legalMoves(game, seat).includes(quickMove(viewFor(game, seat))),
  );
  fc.assert(isLegal, { seed: 2, numRuns: caseCount(100, 300) });
});

describe.each(['normal', 'expert'])('the %s level', (level) => {
  test.each([
    ['AS 2H 3H 2D 3C', [1, 1, 2, 1]],
    ['AS 9H 5D JC 4C', [1, 4, 0, 0]],
    ['AS 2S 7H 8D 6C', [1, 2, 2]],
    ['AS 2H 3H 4H 2C', [1, 1, 1, 1, 1]],
    ['AS 2H 3D 4D 2C', [1, 4]],
  ])('hooked on 1 with the ace of trump, goes to 2: %s after %j', (hand, bids) => {
    expect(
      movesIn({ hands: bids.map((_, seat) => (seat === 0 ? hand : '')), trump: 'S', bids }, level),
    ).toEqual([2]);
  });

  test.each([
    { hands: ['KS QS 4S', '', '', ''], bids: [3, 0, 1, 0] },
    { hands: ['KS QS 4S', '', ''], bids: [3, 1, 1] },
    { hands: ['KS QS 4S', ''], bids: [3, 1] },
    { hands: ['KS QS 4S', '', '', '', ''], bids: [3, 0, 0, 1, 0] },
    { hands: ['AH KS QS 4S', '2H', '3H', '4H'], bids: [4, 1, 0, 0], plays: 'AH 2H 3H 4H' },
    {
      hands: ['AS AH KS QS 4S', '2S 2H', '3S 3H', '5S 4H'],
      bids: [5, 1, 0, 1],
      plays: 'AS 2S 3S 5S AH 2H 3H 4H',
    },
  ])('needing all three with king, queen and four of trump, does not lead the four: bids $bids', (setup) => {
    expect(movesIn({ ...setup, trump: 'S' }, level)).not.toContain('4S');
  });

  test('bids for the scoring in force', () => {
    const hands = ['', 'QS 8H 5D 3C', '', ''];
    const bidUnder = (scoring) =>
      movesIn(
        { hands, trump: 'S', bids: [0], rules: { scoring: { ...STANDARD_RULES.scoring, ...scoring } } },
        level,
        3,
      );
    expect(bidUnder({ zeroBid: 0 })).toEqual([1]);
    expect(bidUnder({ zeroBid: 100, base: 1 })).toEqual([0]);
  });
});

describe('an expert that has missed', () => {
  const missed = { hands: ['AC KH 2H', '2C 9H', '3C 4H'], bids: [0, 0, 1], plays: 'AC 2C 3C' };

  test('leaves a rival with a trick too many', () => {
    const setup = { hands: ['3C 9H 5D', 'AC KH 2H'], bids: [0, 0], plays: '3C AC' };
    expect(movesIn(setup, 'expert')).toEqual(['2H']);
  });

  test('minds the rival nearest in points most, and all alike before it missed', () => {
    const weightsIn = (setup) =>
      rivalWeights(knowledgeOf({ ...viewFor(gameWith(setup), 0), totals: [100, 20, 105] }));
    const [, far, near] = weightsIn(missed);
    expect(near).toBeGreaterThan(3 * far);
    expect(weightsIn({ ...missed, plays: '' })).toEqual([0, 0.5, 0.5]);
  });
});
