import { describe, expect, test } from 'vitest';
import {
  apply,
  checkRules,
  choiceFor,
  deckFor,
  isFinished,
  legalCards,
  places,
  roundScore,
  schedule,
  shuffleAndDeal,
  STANDARD_RULES,
  startGame,
  sum,
  trickWinner,
  viewFor,
  type Action,
  type Game,
} from './index';
import { after, cards, seededBelow, dealt, randomGame, withBids, withPlays } from './test-kit';

const refusal = (game: Game, action: Action) => {
  const outcome = apply(game, action);
  return outcome.ok ? null : outcome.refusal;
};
const threeHands = () => dealt(['AS 2H', 'KS 3H', '4D 5D']);
const wholeGame = (players: number) => [...randomGame({ rules: STANDARD_RULES, players, seed: players })];

describe('the deal', () => {
  test('two to five can play', () => {
    expect([1, 2, 3, 4, 5].map((players) => checkRules(STANDARD_RULES, players))).toEqual([
      'too-few-players',
      null,
      null,
      null,
      null,
    ]);
  });

  test('the deck has 52 different cards', () => {
    expect(new Set(deckFor(STANDARD_RULES, 4)).size).toBe(52);
  });

  test.each([2, 3, 4, 5])(
    '%i players climb from one card to ten and back, with trump in its fixed order',
    (players) => {
      const plan = schedule(STANDARD_RULES, players);
      expect(plan.map((round) => round.cards).join(' ')).toBe('1 2 3 4 5 6 7 8 9 10 10 9 8 7 6 5 4 3 2 1');
      expect(plan.map((round) => round.trump ?? '-').join('')).toBe('---CDHSCDHSCDHSCD---');
    },
  );

  test('the deal moves clockwise each round', () => {
    const { results, firstDealer } = wholeGame(3).at(-1)!.game;
    expect(results.map(({ dealer }) => dealer)).toEqual(results.map((_, index) => (firstDealer + index) % 3));
  });

  test('the cards left over are kept nowhere', () => {
    expect(JSON.stringify(threeHands()).match(/"[2-9TJQKA][CDHS]"/g)).toHaveLength(6);
  });

  test('every card is as likely as any other to be dealt to a seat', () => {
    const randomBelow = seededBelow(1);
    const counts = new Map<string, number>();
    for (let deal = 0; deal < 26_000; deal++) {
      const card = shuffleAndDeal(STANDARD_RULES, 2, { cards: 1, trump: null }, randomBelow).hands[1]![0]!;
      counts.set(card, (counts.get(card) ?? 0) + 1);
    }
    expect(counts.size).toBe(52);
    expect(Math.min(...counts.values())).toBeGreaterThan(410);
    expect(Math.max(...counts.values())).toBeLessThan(590);
  });

  test.each([
    ['a card twice', ['AS', 'AS'], null],
    ['too many cards', ['AS KS', 'QS JS'], null],
    ['too few hands', ['AS'], null],
    ['a turned card under fixed trump', ['AS', 'KS'], '2C' as const],
  ])('a deal with %s is refused', (_, hands, turned) => {
    expect(refusal(startGame(STANDARD_RULES, 2, 0), { type: 'deal', hands: hands.map(cards), turned })).toBe(
      'bad-deal',
    );
  });
});

describe('bidding', () => {
  test('everyone bids at the same time, from zero to the number of cards', () => {
    for (const seat of [0, 1, 2])
      expect(choiceFor(threeHands(), seat)).toEqual({ kind: 'bid', options: [0, 1, 2] });
  });

  test.each([-1, 3, 0.5, NaN])('a bid of %d on two cards is refused', (bid) => {
    expect(refusal(threeHands(), { type: 'bid', seat: 1, bid })).toBe('bid-out-of-range');
  });

  test('a bid is sealed: the others see only that it is made', () => {
    const game = after(threeHands(), { type: 'bid', seat: 1, bid: 2 });
    expect(viewFor(game, 0).round).toMatchObject({
      hasBid: [false, true, false],
      bids: [null, null, null],
      sealedBid: null,
    });
    expect(viewFor(game, 1).round!.sealedBid).toBe(2);
  });

  test('a sealed bid can be changed until the last one is in', () => {
    const changed = withBids(after(threeHands(), { type: 'bid', seat: 1, bid: 2 }), 1, 0, 0);
    expect(changed.round).toMatchObject({ bids: [1, 0, 0], changed: null });
    const allIn = after(threeHands(), ...[0, 1, 2].map((seat): Action => ({ type: 'bid', seat, bid: 0 })));
    expect(refusal(allIn, { type: 'bid', seat: 0, bid: 1 })).toBe('wrong-phase');
    expect(viewFor(allIn, null).round).toMatchObject({ phase: 'counting', bids: [null, null, null] });
  });

  test('nothing is revealed while a bid is missing', () => {
    expect(refusal(withBids(threeHands(), 1, 1), { type: 'reveal' })).toBe('wrong-phase');
  });
});

describe('the hook', () => {
  const addedUp = () => withBids(threeHands(), 1, 1, 0);

  test('bids that do not add up stand', () => {
    expect(withBids(threeHands(), 1, 0, 0).round!.phase).toBe('playing');
  });

  test('when they add up, the player left of the dealer must change, and not the dealer', () => {
    expect(choiceFor(addedUp(), 0)).toEqual({ kind: 'change-bid', options: [0, 2] });
    expect(refusal(addedUp(), { type: 'bid', seat: 2, bid: 1 })).toBe('not-your-turn');
    expect(refusal(addedUp(), { type: 'bid', seat: 0, bid: 1 })).toBe('bid-adds-up');
    expect(refusal(addedUp(), { type: 'play', seat: 0, card: 'AS' })).toBe('wrong-phase');
  });

  test('the change is made once, with all bids in view', () => {
    expect(viewFor(addedUp(), 0).round!.bids).toEqual([1, 1, 0]);
    expect(refusal(withBids(addedUp(), 2), { type: 'bid', seat: 0, bid: 0 })).toBe('wrong-phase');
  });

  test('the sheet keeps both bids', () => {
    const { results } = withPlays(withBids(addedUp(), 2), 'AS KS 4D 2H 3H 5D');
    expect(results[0]).toMatchObject({ bids: [2, 1, 0], changed: { player: 0, from: 1 }, tricks: [1, 1, 0] });
  });
});

describe('play', () => {
  const playing = () => withBids(threeHands(), 0, 0, 0);

  test('the player left of the dealer leads', () => {
    expect(refusal(playing(), { type: 'play', seat: 2, card: '4D' })).toBe('not-your-turn');
    expect(refusal(playing(), { type: 'play', seat: 0, card: '2H' })).toBeNull();
  });

  test('a player can only play their own cards', () => {
    expect(refusal(playing(), { type: 'play', seat: 0, card: 'KS' })).toBe('card-not-in-hand');
    expect(refusal(playing(), { type: 'play', seat: 7, card: 'KS' })).toBe('no-such-player');
  });

  test('a player must follow suit if they can', () => {
    expect(refusal(withPlays(playing(), 'AS'), { type: 'play', seat: 1, card: '3H' })).toBe(
      'must-follow-suit',
    );
  });

  test('nobody has to beat a card', () => {
    expect(legalCards(cards('2D AD 9H'), cards('KD'))).toEqual(cards('2D AD'));
  });

  test('a player who cannot follow suit may discard or trump, and trump may be led at any time', () => {
    const game = withBids(dealt(['2C 3S 4S 5S', '3C 7H 8H 9H']), 0, 0);
    expect(game.round!.trump).toBe('C');
    expect(choiceFor(game, 0)).toEqual({ kind: 'card', options: cards('2C 3S 4S 5S') });
    expect(choiceFor(withPlays(game, '3S'), 1)).toEqual({ kind: 'card', options: cards('3C 7H 8H 9H') });
  });

  test.each([
    ['ace is highest', 'KS AS QS', null, 1],
    ['two is lowest', '2S 3S', null, 1],
    ['a ten beats a nine, and a jack beats the ten', '9S JS TS', null, 1],
    ['a card of another suit never wins', '2S AH AD', null, 0],
    ['the lowest trump beats an ace', 'AS 2C KS', 'C', 1],
    ['the highest trump wins', 'AS 2C 3C', 'C', 2],
    ['with no trump played, the suit led decides', '5S AH 6S', 'C', 2],
  ] as const)('%s', (_, trick, trump, winner) => {
    expect(trickWinner(cards(trick), trump)).toBe(winner);
  });

  test('the winner leads next', () => {
    expect(viewFor(withPlays(playing(), '2H 3H 4D'), null).round).toMatchObject({
      turn: 1,
      taken: [0, 1, 0],
    });
  });
});

describe('the score', () => {
  test.each([
    ['a hit is ten plus one a trick', 3, 3, 13],
    ['a zero bid that holds is ten', 0, 0, 10],
    ['too many is nothing', 2, 3, 0],
    ['too few is nothing, and never minus', 10, 0, 0],
  ])('%s', (_, bid, tricks, points) => {
    expect(roundScore(STANDARD_RULES.scoring, bid, tricks)).toBe(points);
  });

  test('the most points win, and equal totals share the place', () => {
    expect(places([40, 55, 55, 12])).toEqual([3, 1, 1, 4]);
  });

  test('a game has 110 tricks, and the best possible total is 310', () => {
    const hands = schedule(STANDARD_RULES, 4).map((round) => round.cards);
    expect(sum(hands)).toBe(110);
    expect(sum(hands.map((tricks) => roundScore(STANDARD_RULES.scoring, tricks, tricks)))).toBe(310);
  });

  test('the game ends after round 20, and someone has missed in every round', () => {
    const { game } = wholeGame(4).at(-1)!;
    expect(game.results).toHaveLength(20);
    expect(game.results.every(({ bids, tricks }) => bids.some((bid, seat) => bid !== tricks[seat]))).toBe(
      true,
    );
    expect(refusal(game, { type: 'end' })).toBe('game-over');
  });
});

describe('when the host steps in', () => {
  test('a round that is dealt again starts afresh, with the same dealer', () => {
    const begun = withPlays(withBids(threeHands(), 0, 0, 0), 'AS');
    const again = after(begun, { type: 'deal', hands: ['2C 3C', '4C 5C', '6C 7C'].map(cards), turned: null });
    expect(viewFor(again, 0).round).toMatchObject({
      index: 0,
      deal: 2,
      dealer: 2,
      phase: 'bidding',
      trick: [],
    });
  });

  test('a game that is ended early drops the unfinished round', () => {
    const ended = after(withBids(threeHands(), 0, 0, 0), { type: 'end' });
    expect(isFinished(ended)).toBe(true);
    expect(viewFor(ended, 0)).toMatchObject({ round: null, totals: [0, 0, 0], choice: null });
  });
});
