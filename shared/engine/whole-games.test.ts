import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { apply, deckFor, hookedSeat, isForeheadRound, range, schedule, sum, viewFor } from './index';
import type { Card, Game, RandomBelow, Round, Seat } from './index';
import { anySetup, chance, randomGame, SEED, standardSetup, type Setup } from './test-kit';

const playedIn = (round: Round) => [...round.finishedTricks.flatMap(({ cards }) => cards), ...round.trick];

/** The same game as far as this viewer can tell, with every hidden card and sealed bid changed. */
function withOtherSecrets(game: Game, viewer: Seat | null, randomBelow: RandomBelow): Game {
  const round = game.round!;
  const isHidden = (seat: Seat) =>
    viewer === null || (isForeheadRound(game.rules, round.cards) ? seat === viewer : seat !== viewer);
  const seen = [...playedIn(round), round.turned, ...round.hands.filter((_, seat) => !isHidden(seat)).flat()];
  const unseen = deckFor(game.rules, game.players).filter((card) => !seen.includes(card));
  const draw = (): Card => unseen.splice(randomBelow(unseen.length), 1)[0]!;
  const hands = round.hands.map((hand, seat) => (isHidden(seat) ? hand.map(draw) : hand));
  const sealed = round.sealed.map((bid, seat) =>
    bid === null || seat === viewer || round.bids[seat] !== null ? bid : (bid + 1) % (round.cards + 1),
  );
  return { ...game, round: { ...round, hands, sealed } };
}

describe.each([
  ['the standard game', standardSetup, 20],
  ['any combination of options', anySetup, 150],
])('whole games of %s', (_, setups, numRuns) => {
  const holdsFor = (check: (setup: Setup) => void, runs = numRuns) =>
    fc.assert(fc.property(setups, check), { seed: SEED, numRuns: runs });

  test('no card is lost or doubled', () => {
    holdsFor((setup) => {
      let dealt = '';
      for (const { action, game } of randomGame(setup)) {
        if (action.type === 'deal') dealt = action.hands.flat().sort().join();
        const cards = [...game.round!.hands.flat(), ...playedIn(game.round!)];
        expect(cards.sort().join()).toBe(dealt);
        expect(new Set([...cards, game.round!.turned]).size).toBe(game.round!.cards * game.players + 1);
      }
    });
  });

  test('every planned round is played, the tricks add up, and under the hook the bids never do', () => {
    holdsFor((setup) => {
      const { results } = [...randomGame(setup)].at(-1)!.game;
      expect(results.map(({ cards }) => cards)).toEqual(
        schedule(setup.rules, setup.players).map(({ cards }) => cards),
      );
      for (const result of results) {
        expect(sum(result.tricks)).toBe(result.cards);
        if (hookedSeat(setup.rules, result) !== null) expect(sum(result.bids)).not.toBe(result.cards);
      }
    });
  });

  test('a take-back gives the very game from before its card, and is refused in the last trick', () => {
    let takeBacks = 0;
    holdsFor((setup) => {
      const before = new Map<Card, Game | undefined>();
      let last: Game | undefined;
      for (const { action, game } of randomGame(setup)) {
        if (action.type === 'play') {
          before.set(action.card, last);
          const isLastTrick = game.round!.hands[action.seat]!.length === 0;
          expect(apply(game, { ...action, type: 'take-back' }).ok).toBe(!isLastTrick);
        }
        if (action.type === 'take-back') {
          takeBacks++;
          expect(JSON.stringify(game)).toBe(JSON.stringify(before.get(action.card)));
          expect(apply(game, action)).toEqual({ ok: false, refusal: 'nothing-to-undo' });
        }
        last = game;
      }
    }, numRuns / 2);
    expect(takeBacks).toBeGreaterThan(numRuns);
  });

  test('changing what a viewer must not know leaves their view byte for byte the same', () => {
    holdsFor((setup) => {
      const randomBelow = chance(setup.seed + 1);
      const viewers = [null, ...range(setup.players)];
      for (const { game } of randomGame(setup)) {
        // Small rounds hold the forehead cards, so there every viewer is checked.
        for (const viewer of game.round!.cards === 1 ? viewers : [viewers[randomBelow(viewers.length)]!]) {
          const twin = withOtherSecrets(game, viewer, randomBelow);
          expect(JSON.stringify(viewFor(twin, viewer))).toBe(JSON.stringify(viewFor(game, viewer)));
        }
      }
    }, numRuns / 2);
  });
});
