import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advise, type Advice } from '../bots';
import { range, type Action, type GameView, type Rules } from '../engine';
import { anySetup, cards, SEED } from '../engine/test-kit';
import { decisionsOf, judgeRound, reviewOf } from './review';
import { playedRounds, type PlayedRound } from './rounds';
import { dealtGame, withEvents } from '../record/test-kit';

const expert = (view: GameView) => Promise.resolve(advise(view));

/** One round without trump or hook, which the first seat leads. */
function played(hands: string[], bids: number[], plays: string, rules: Partial<Rules> = {}): PlayedRound {
  const held = hands.map(cards);
  const start = { names: hands.length, dealer: hands.length - 1, rounds: 0 };
  const record = withEvents(
    dealtGame({ ...start, rules: { ladder: 'down', peak: held[0]!.length, hook: 'none', ...rules } }),
    { type: 'deal', hands: held, turned: null },
    ...bids.map((bid, seat): Action => ({ type: 'bid', seat, bid })),
    { type: 'reveal' },
    ...cards(plays).map((card): Action => ({
      type: 'play',
      seat: held.findIndex((hand) => hand.includes(card)),
      card,
    })),
  );
  return playedRounds(record)[0]!;
}

test('bidding nothing with an ace on lead is a mistake', async () => {
  const verdict = await judgeRound(played(['AS', '2D', '3D'], [0, 0, 0], 'AS 2D 3D'), 0, expert);
  expect(verdict.mistakes).toMatchObject([
    { kind: 'bid', hand: ['AS'], played: { move: 0, chance: 0 }, expert: { move: 1, chance: 1 }, hit: false },
  ]);
  expect(verdict.mistakes[0]!.cost).toBeCloseTo(11);
  expect(reviewOf(0, [verdict])).toMatchObject({
    missesWithMistake: 1,
    missesWithoutMistake: 0,
    badLuck: [],
  });
});

test('a king that meets the ace is bad luck', async () => {
  const verdict = await judgeRound(played(['KS', 'AS', '3D'], [1, 0, 0], 'KS AS 3D'), 0, expert);
  const review = reviewOf(0, [verdict]);
  expect(review).toMatchObject({ mistakes: [], missesWithoutMistake: 1, badLuck: [{ bid: 1, tricks: 0 }] });
  // Two of the 51 unseen cards are held by others.
  expect(review.badLuck[0]!.chance).toBeCloseTo(49 / 51, 1);
});

test('a bad bid that happens to hold is a mistake all the same', async () => {
  const { mistakes } = await judgeRound(played(['KS', 'AS', '3D'], [0, 0, 0], 'KS AS 3D'), 0, expert);
  expect(mistakes).toMatchObject([{ expert: { move: 1 }, hit: true }]);
});

test('taking a trick that could be ducked is a mistake in play', async () => {
  const round = played(['9S 4D', '3D 5D', '2S TS'], [2, 0, 0], '9S 3D TS 2S 4D 5D');
  const { mistakes } = await judgeRound(round, 2, expert);
  expect(mistakes).toMatchObject([
    {
      kind: 'card',
      trick: ['9S', '3D'],
      cardsPlayed: 2,
      bid: 0,
      played: { move: 'TS' },
      expert: { move: '2S' },
    },
  ]);
});

/** The round as it is saved when a bot made that seat's bids or cards. */
function withStandIn(round: PlayedRound, seat: number, ...types: string[]): PlayedRound {
  const isTheirs = (action: Action) =>
    'seat' in action && action.seat === seat && types.includes(action.type);
  return {
    ...round,
    actions: round.actions.map((each) => (isTheirs(each) ? { ...each, standIn: true } : each)),
  };
}

test('a stand-in’s moves are nobody’s mistake, nor bad luck', async () => {
  const wrongCard = played(['9S 4D', '3D 5D', '2S TS'], [2, 0, 0], '9S 3D TS 2S 4D 5D');
  const wrongBid = played(['AS', '2D', '3D'], [0, 0, 0], 'AS 2D 3D');
  for (const [round, seat, type] of [
    [wrongCard, 2, 'play'],
    [wrongBid, 0, 'bid'],
  ] as const) {
    const review = reviewOf(seat, [await judgeRound(withStandIn(round, seat, type), seat, expert)]);
    expect(review).toMatchObject({ mistakes: [], missesWithMistake: 0, badLuck: [], standInRounds: 1 });
  }
  const { mistakes } = await judgeRound(withStandIn(wrongCard, 2, 'bid'), 2, expert);
  expect(mistakes).toMatchObject([{ played: { move: 'TS' }, hint: { card: '2S' } }]);
});

test('the marks of a stand-in reach the review from the saved game', () => {
  const record = withEvents(
    dealtGame({ names: 2, dealer: 1, rounds: 0, rules: { ladder: 'down', peak: 1, hook: 'none' } }),
    { type: 'deal', hands: [['AS'], ['2D']], turned: null },
    { type: 'bid', seat: 0, bid: 0, standIn: true },
    { type: 'bid', seat: 1, bid: 0 },
    { type: 'reveal' },
    { type: 'play', seat: 0, card: 'AS' },
    { type: 'play', seat: 1, card: '2D' },
  );
  const marks = range(2).map((seat) => decisionsOf(playedRounds(record)[0]!, seat)[0]!.byStandIn);
  expect(marks).toEqual([true, false]);
});

test('praise names the hits, a card that mattered, the boldest bid and a streak, but none of a stand-in’s', async () => {
  const ducked = played(['9S 4D', '3D 5D', '2S TS'], [2, 0, 0], '9S 3D 2S 4D 5D TS');
  const hit = await judgeRound(ducked, 2, expert);
  const stoodIn = await judgeRound(withStandIn(ducked, 2, 'bid', 'play'), 2, expert);
  const bold = { ...hit, round: 2, bid: 4, tricks: 4 };
  expect(reviewOf(2, [hit, hit, bold, stoodIn, { ...hit, tricks: 1 }]).praise).toEqual([
    { kind: 'hits', count: 3, of: 4 },
    { kind: 'fine-card', round: 0, card: '2S' },
    { kind: 'bold-bid', round: 2, bid: 4 },
    { kind: 'streak', count: 3 },
    { kind: 'sound-choices', count: 8, of: 8 },
  ]);
  expect(reviewOf(2, [stoodIn]).praise).toEqual([]);
});

test('the verdict does not depend on cards that the player could not see', async () => {
  const against = async (other: string) =>
    (await judgeRound(played(['QS', other], [0, 0], `QS ${other}`), 0, expert)).mistakes.map(
      ({ played: own, expert: best, cost }) => [own, best, cost],
    );
  expect(await against('AS')).toHaveLength(1);
  expect(await against('AS')).toEqual(await against('2H'));
});

test.each([
  ['within the sampling noise', 2, 1, 0],
  ['too small to matter', 0.3, 0, 0],
  ['in the player’s favour', -3, 0, 0],
  ['clear', 2, 0.3, 1],
])('a gap that is %s gives so many mistakes: %d, %d, %d', async (_, gap, error, count) => {
  const advice: Advice = {
    best: 1,
    options: [
      { move: 0, chance: 0.4, points: 4, error },
      { move: 1, chance: 0.6, points: 4 + gap, error: 0 },
    ],
  };
  const { mistakes } = await judgeRound(played(['8S', '2H'], [0, 0], '8S 2H'), 0, () =>
    Promise.resolve(advice),
  );
  expect(mistakes).toHaveLength(count);
});

test('a review lists the three costliest, dearest first', async () => {
  const verdict = await judgeRound(played(['AS', '2D'], [0, 0], 'AS 2D'), 0, expert);
  const verdicts = range(9).map((cost) => ({ ...verdict, mistakes: [{ ...verdict.mistakes[0]!, cost }] }));
  expect(reviewOf(0, verdicts).mistakes.map(({ cost }) => cost)).toEqual([8, 7, 6]);
});

test('the expert is never shown a card or a sealed bid that the player could not see', () => {
  fc.assert(
    fc.property(anySetup, ({ rules, players, seed }) => {
      for (const round of playedRounds(dealtGame({ rules, names: players, seed, rounds: 3 }))) {
        const [deal] = round.actions;
        if (deal?.type !== 'deal') throw new Error('A round starts with its deal');
        const seat = seed % players;
        const plays = round.actions.flatMap((action) => (action.type === 'play' ? [action.card] : []));
        const onForeheads = rules.forehead && deal.hands[0]!.length === 1;
        const inView = deal.hands.filter((_, holder) => onForeheads !== (holder === seat)).flat();
        for (const { view, move } of decisionsOf(round, seat)) {
          const before = typeof move === 'number' ? [] : plays.slice(0, plays.indexOf(move));
          const shown = [...JSON.stringify(view).matchAll(/"([2-9TJQKA][CDHS])"/g)].map(([, card]) => card);
          expect([...inView, ...before, deal.turned]).toEqual(expect.arrayContaining(shown));
          if (view.choice?.kind === 'bid' && rules.bidding === 'together') {
            expect(new Set(view.round!.bids)).toEqual(new Set([null]));
          }
        }
      }
    }),
    { seed: SEED, numRuns: 40 },
  );
});
