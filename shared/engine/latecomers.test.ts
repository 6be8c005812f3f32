import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apply, planAsDealt, planToDeal, range, STANDARD_RULES, startGame, viewFor } from './index';
import type { Action, Game, Rules } from './index';
import { after, cards, dealt, lateSetup, randomGame, SEED, withBids, withPlays } from './test-kit';

const NO_HOOK = { hook: 'none' } as const;
const deal = (...hands: string[]): Action => ({ type: 'deal', hands: hands.map(cards), turned: null });
const bid = (seat: number, tricks: number): Action => ({ type: 'bid', seat, bid: tricks });
const arrive = (seat: number, points = 0): Action => ({ type: 'arrive', seat, points });
const reseat = (...seating: number[]): Action => ({ type: 'reseat', seating });
const refusalOf = (game: Game, action: Action) => {
  const outcome = apply(game, action);
  return outcome.ok ? null : outcome.refusal;
};
const fresh = (players: number, rules: Partial<Rules> = {}) =>
  startGame({ ...STANDARD_RULES, ...rules }, players, players - 1);

test('a worked sheet: one joins in the middle of a round, and one sits out and comes back', () => {
  const rules = { ...NO_HOOK, hands: [1, 1, 1, 1] };
  let game = after(fresh(3, rules), deal('AS', '2S', '3S'), arrive(1, 7));
  expect(refusalOf(game, bid(3, 0))).toBe('no-such-player');
  game = withPlays(withBids(game, 1, 0, 1), 'AS 2S 3S');
  expect(viewFor(game, null).totals).toEqual([11, 10, 0, 7]);

  // Seat 0 deals, so the latecomer on their left leads.
  game = after(game, deal('2H', '3H', '4H', 'AH'), reseat(0, 3, 2));
  expect(game.round).toMatchObject({ dealer: 0, leader: 3, hands: [['2H'], ['4H'], ['AH'], ['3H']] });
  game = withPlays(withBids(game, 0, 1, 1, 0), '3H 4H AH 2H');
  expect(viewFor(game, null).totals).toEqual([21, 10, 11, 17]);

  game = after(game, deal('2D', 'AD', '3D'), reseat(0, 3, 1, 2), bid(0, 1), bid(2, 0), bid(3, 1));
  game = withPlays(after(game, { type: 'reveal' }), '3D 2D AD');
  expect(game.results.at(-1)).toMatchObject({ dealer: 3, bids: [1, null, 0, 1], tricks: [0, null, 0, 1] });
  expect(viewFor(game, null)).toMatchObject({ totals: [21, 10, 21, 28], places: [2, 4, 2, 1], dealer: 2 });
});

test('the hands to come shrink to the deck, and grow again, while the round on the table stays', () => {
  const sizes = (game: Game) => planAsDealt(game).map((round) => round.cards);
  const game = fresh(4, { hands: [1, 13, 12, 9], trump: 'drawn' });
  const five = after(game, arrive(0));
  expect([sizes(five), sizes(after(five, arrive(0)))]).toEqual([
    [1, 10, 10, 9],
    [1, 8, 8, 8],
  ]);
  expect([planAsDealt(game)[1]!.trump, planAsDealt(five)[1]!.trump]).toEqual([null, 'drawn']);
  expect(planAsDealt(after(five, reseat(4, 0, 1, 2)))).toEqual(game.plan);

  const hands = ['2S 3S 4S 5S 6S 7S 8S 9S TS JS QS', '2H 3H 4H 5H 6H 7H 8H 9H TH JH QH'];
  const crowded = after(dealt(hands, { hands: [11, 11] }), ...range(3).map(() => arrive(9)));
  expect([sizes(crowded), planToDeal(crowded).cards]).toEqual([[11, 10], 10]);
});

test('a round that is dealt again goes to those who are seated by then', () => {
  const game = after(
    dealt(['AS 2S', 'KS 3S', 'QS 4S']),
    reseat(0, 1),
    arrive(0),
    deal('2H 3H', '4H 5H', '6H 7H'),
  );
  expect(game.round).toMatchObject({ index: 0, seating: [3, 0, 1], dealer: 0, leader: 1 });
});

test('the hook falls on the dealer’s left among those who play', () => {
  const game = after(fresh(4), reseat(1, 2, 3), deal('AS', '2S', '3S'), bid(1, 1), bid(2, 0), bid(3, 0));
  expect(viewFor(after(game, { type: 'reveal' }), 1).choice).toEqual({ kind: 'change-bid', options: [0] });
});

test('the worst miss deals, unless they sit out, and then the next one on their left', () => {
  const rules = { ...NO_HOOK, hands: [1, 1], nextDealer: 'worst-miss' } as const;
  const bidden = withBids(after(fresh(3, rules), deal('AS', '2S', '3S')), 1, 1, 0);
  expect(withPlays(bidden, 'AS 2S 3S').dealer).toBe(1);
  expect(withPlays(after(bidden, reseat(0, 2)), 'AS 2S 3S').dealer).toBe(2);
});

test('one who sits out a forehead round sees no card', () => {
  const game = after(fresh(3, { forehead: true }), reseat(0, 2), deal('AS', '2S'), arrive(0));
  expect(viewFor(game, 0).round!.foreheads).toEqual([null, null, '2S', null]);
  for (const seat of [1, 3]) expect(viewFor(game, seat)).toEqual({ ...viewFor(game, null), seat });
});

test('a table keeps 2 to 8 players and 16 columns, and stays as it is once the last round is dealt', () => {
  const game = fresh(3);
  const seatings = [[0], [0, 0], [0, 3], [0, -1], [0, 0.5]];
  expect(seatings.map((seating) => refusalOf(game, reseat(...seating)))).toEqual([
    'too-few-players',
    ...range(4).map(() => 'no-such-player'),
  ]);
  expect(refusalOf(fresh(8), arrive(0))).toBe('too-many-players');
  const wide = after(game, ...range(13).flatMap(() => [arrive(0), reseat(0, 1)]));
  expect([wide.players, refusalOf(wide, arrive(0))]).toEqual([16, 'too-many-players']);
  const last = dealt(['AS', '2S', '3S']);
  expect([refusalOf(last, arrive(0)), refusalOf(last, reseat(0, 1))]).toEqual([
    'no-deals-left',
    'no-deals-left',
  ]);
});

test('every deal is the one that the table was told of: its cards, trump, dealer and players', () => {
  const met = { shrunk: 0, satOut: 0 };
  const holds = fc.property(lateSetup, (setup) => {
    let before: Game | undefined;
    for (const { action, game } of randomGame(setup)) {
      if (action.type === 'deal' && before) {
        const { index, cards: size, turned, dealer, seating } = game.round!;
        const told = planAsDealt(before)[index]!;
        expect([size, turned !== null, dealer, seating]).toEqual([
          told.cards,
          told.trump === 'drawn',
          before.dealer,
          before.seating,
        ]);
        expect(seating).toContain(dealer);
        expect(
          planAsDealt(game)
            .slice(0, index)
            .map((round) => round.cards),
        ).toEqual(game.results.map((round) => round.cards));
        met.shrunk += Number(size < game.plan[index]!.cards);
        met.satOut += Number(seating.length < game.players);
      }
      before = game;
    }
  });
  fc.assert(holds, { seed: SEED, numRuns: 40 });
  expect(Math.min(met.shrunk, met.satOut)).toBeGreaterThan(5);
});
