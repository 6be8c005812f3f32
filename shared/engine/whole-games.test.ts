import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { caseCount } from '../../testing/case-count';
import {
  apply,
  deckFor,
  hookedSeat,
  isForeheadRound,
  isSeatChange,
  range,
  schedule,
  sum,
  viewFor,
} from './index';
import type { Card, Game, RandomBelow, Round, Seat } from './index';
import {
  after,
  anySetup,
  seededBelow,
  lateSetup,
  randomGame,
  SEED,
  standardSetup,
  type Setup,
} from './test-kit';

const playedIn = (round: Round) => [...round.finishedTricks.flatMap(({ cards }) => cards), ...round.trick];

/** The same game as far as this viewer can tell, with every hidden card and sealed bid changed. */
function withOtherSecrets(game: Game, viewer: Seat | null, randomBelow: RandomBelow): Game {
  const round = game.round!;
  const isHidden = (seat: Seat) =>
    viewer === null ||
    !round.seating.includes(viewer) ||
    (isForeheadRound(game.rules, round.cards) ? seat === viewer : seat !== viewer);
  const seen = [...playedIn(round), round.turned, ...round.hands.filter((_, seat) => !isHidden(seat)).flat()];
  const unseen = deckFor(game.rules, round.seating.length).filter((card) => !seen.includes(card));
  const draw = (): Card => unseen.splice(randomBelow(unseen.length), 1)[0]!;
  const hands = round.hands.map((hand, seat) => (isHidden(seat) ? hand.map(draw) : hand));
  const sealed = round.sealed.map((bid, seat) =>
    bid === null || seat === viewer || round.bids[seat] !== null ? bid : (bid + 1) % (round.cards + 1),
  );
  return { ...game, round: { ...round, hands, sealed } };
}

describe.each([
  ['the standard game', standardSetup, caseCount(6, 20)],
  ['any combination of options', anySetup, caseCount(30, 100)],
  ['any options, with people who come and go', lateSetup, caseCount(20, 60)],
])('whole games of %s', (_, setups, numRuns) => {
  const holdsFor = (check: (setup: Setup) => void, runs = numRuns) =>
    fc.assert(fc.property(setups, check), { seed: SEED, numRuns: runs });

  test('no card is lost or doubled', () => {
    holdsFor((setup) => {
      let dealt = '';
      for (const { action, game } of randomGame(setup)) {
        if (!game.round) continue;
        if (action.type === 'deal') dealt = action.hands.flat().sort().join();
        const cards = [...game.round.hands.flat(), ...playedIn(game.round)];
        expect(cards.sort().join()).toBe(dealt);
        expect(new Set([...cards, game.round.turned]).size).toBe(
          game.round.cards * game.round.seating.length + 1,
        );
      }
    });
  });

  test('every planned round is played, the tricks add up, and under the hook the bids never do', () => {
    holdsFor((setup) => {
      const { results } = [...randomGame(setup)].at(-1)!.game;
      const seated = results.map(({ bids }) => bids.filter((bid) => bid !== null).length);
      const deck = (players: number) => (setup.rules.twosAsMarkers && players <= 4 ? 48 : 52);
      expect(results.map(({ cards }) => cards)).toEqual(
        schedule(setup.rules, setup.players).map(({ cards }, index) =>
          Math.min(cards, Math.floor(deck(seated[index]!) / seated[index]!)),
        ),
      );
      if (!setup.latecomers) expect(new Set(seated)).toEqual(new Set([setup.players]));
      for (const result of results) {
        expect(result.tricks.map((tricks) => tricks === null)).toEqual(
          result.bids.map((bid) => bid === null),
        );
        expect(sum(result.tricks)).toBe(result.cards);
        if (hookedSeat(setup.rules, result) !== null) expect(sum(result.bids)).not.toBe(result.cards);
      }
    });
  });

  test('a take-back gives the very game from before its card, and is refused once the round is scored, or with one card', () => {
    let takeBacks = 0;
    holdsFor((setup) => {
      const before = new Map<Card, Game | undefined>();
      let last: Game | undefined;
      for (const { action, game } of randomGame(setup)) {
        if (action.type === 'play') {
          before.set(action.card, last);
          const isOpen = game.round!.cards > 1 && game.round!.hands.flat().length > 0;
          expect(apply(game, { ...action, type: 'take-back' }).ok).toBe(isOpen);
        }
        // A change of seats is not taken back with the cards.
        if (isSeatChange(action)) for (const [card, then] of before) before.set(card, after(then!, action));
        if (action.type === 'deal') before.clear();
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
      const randomBelow = seededBelow(setup.seed + 1);
      for (const { game } of randomGame(setup)) {
        if (!game.round) continue;
        const viewers = [null, ...range(game.players)];
        // Small rounds hold the forehead cards, so there every viewer is checked.
        for (const viewer of game.round.cards === 1 ? viewers : [viewers[randomBelow(viewers.length)]!]) {
          const twin = withOtherSecrets(game, viewer, randomBelow);
          expect(JSON.stringify(viewFor(twin, viewer))).toBe(JSON.stringify(viewFor(game, viewer)));
        }
      }
    }, numRuns / 2);
  });
});
