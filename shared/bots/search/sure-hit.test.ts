import { describe, expect, test } from 'vitest';
import { caseCount } from '../../../testing/case-count';
import * as engine from '../../engine';
import { after } from '../../engine/test-kit';
import { advise, below, chooseMove, hintFor, quickMove, seededRandom } from '..';
import { cardCode } from '../playout/bits';
import { optionFor } from '../playout/options';
import { legalMoves, move, gameWith, seatToMove } from '../test-kit';
import { knowledgeOf } from './knowledge';
import { sureHits } from './sure-hit';

const { range, STANDARD_RULES, viewFor } = engine;

/**
 * The reference. It reads the view alone, knows the rules by itself, and tries every unseen card in every hand.
 * Gives the cards that make the bid for certain, or null if that takes more than `limit` positions to tell.
 */
function exhaustiveSureCards({ players, seat, round }, deck, limit) {
  const suit = (card) => card[1];
  const power = (card, led) =>
    '23456789TJQKA'.indexOf(card[0]) + (suit(card) === round.trump ? 200 : suit(card) === led ? 100 : 0);
  const without = (cards, card) => cards.filter((each) => each !== card);
  const playable = ({ hand, led }) =>
    hand.some((card) => suit(card) === led) ? hand.filter((card) => suit(card) === led) : hand;

  function play(state, card) {
    const { turn } = state;
    const led = state.led ?? suit(card);
    const top =
      state.top && state.top.power > power(card, led) ? state.top : { turn, power: power(card, led) };
    const next = {
      hand: without(state.hand, card),
      unseen: without(state.unseen, card),
      sizes: state.sizes.with(turn, state.sizes[turn] - 1),
      lacks: suit(card) === led ? state.lacks : state.lacks.with(turn, state.lacks[turn] + led),
      needs: state.needs,
      turn: (turn + 1) % players,
      led,
      top,
    };
    if (next.sizes.some((size) => size !== next.sizes[0])) return next;
    return { ...next, needs: next.needs - Number(top.turn === seat), turn: top.turn, led: null, top: null };
  }

  /** Finds each place in the others' hands a card of its own, moving earlier ones aside where it must. */
  function someLieFits({ unseen, sizes, lacks }) {
    const holders = new Map();
    const fill = (holder, tried) =>
      unseen.some((card) => {
        if (lacks[holder].includes(suit(card)) || tried.has(card)) return false;
        tried.add(card);
        return (!holders.has(card) || fill(holders.get(card), tried)) && holders.set(card, holder);
      });
    return sizes.every((size, holder) => holder === seat || range(size).every(() => fill(holder, new Set())));
  }

  const known = new Map();
  function isSure(state) {
    const { hand, unseen, needs, turn, top, lacks, sizes } = state;
    const mostLeft = hand.length + Number(top?.turn === seat);
    if (needs < 0 || needs > mostLeft) return false;
    if (mostLeft === 0 || known.size > limit) return true;
    const key = [hand, unseen, needs, turn, state.led, top?.turn, top?.power]
      .concat(lacks.map((suits, each) => (sizes[each] > 0 ? suits : '')))
      .join('|');
    const failsAfter = (card) => {
      const next = play(state, card);
      return !lacks[turn].includes(suit(card)) && someLieFits(next) && !isSure(next);
    };
    if (!known.has(key)) {
      known.set(
        key,
        turn === seat ? playable(state).some((card) => isSure(play(state, card))) : !unseen.some(failsAfter),
      );
    }
    return known.get(key);
  }

  const played = [...round.finishedTricks.flatMap(({ cards }) => cards), ...round.trick];
  const now = played.reduce(play, {
    hand: round.hand,
    unseen: deck.filter((card) => card !== round.turned && !round.hand.includes(card)),
    sizes: range(players).map(() => round.cards),
    lacks: range(players).map(() => ''),
    needs: round.bids[seat],
    turn: round.finishedTricks[0]?.leader ?? round.leader,
    led: null,
    top: null,
  });
  const sure = playable(now).filter((card) => isSure(play(now, card)));
  return known.size > limit ? null : sure;
}

/** A choice in the last tricks of a round that is played at random, by a seat whose bid is still alive. */
function randomEnding(players, tricks, random) {
  const pick = (list) => list[below(random, list.length)];
  const trump = pick(['fixed', 'drawn', 'drawn-picture-none']);
  const rules = { ...STANDARD_RULES, peak: 'whole-deck', hook: 'none', trump };
  const fresh = engine.startGame(rules, players, below(random, players));
  const largest = Math.max(...fresh.plan.map(({ cards }) => cards));
  // With few cards undealt, the voids tell most about the lie.
  const size = pick([largest, largest, largest - 1, tricks + below(random, largest - tricks)]);
  let game = { ...fresh, plan: [pick(fresh.plan.filter(({ cards }) => cards === size))] };
  const deal = engine.shuffleAndDeal(rules, players, engine.planToDeal(game), (limit) =>
    below(random, limit),
  );
  game = after(game, { type: 'deal', ...deal });
  const moves = players + (size - tricks) * players + below(random, players);
  for (let made = 0; made < moves; made++) {
    const seat = seatToMove(game);
    game = move(game, seat, pick(legalMoves(game, seat)));
  }
  const view = viewFor(game, seatToMove(game));
  const { round, seat } = view;
  const bid = Math.min(size, round.taken[seat] + pick([0, 0, 1, 1, 1, tricks - 1, tricks]));
  return { ...view, round: { ...round, bids: round.bids.with(seat, bid) } };
}

describe.each([
  ...[2, 3, 4].map((players) => ({ players, tricks: 3 })),
  ...[2, 3, 4, 5, 6, 7, 8].map((players) => ({ players, tricks: 2 })),
])('the last $tricks tricks of $players players', ({ players, tricks }) => {
  test('hints and bots take a sure hit wherever an exhaustive search finds one', () => {
    const random = seededRandom(players * 10 + tricks);
    // Most endings have no sure hit, or no way to lose it, so it goes on until enough have had both.
    for (
      let seed = 0, couldThrowAway = 0;
      couldThrowAway < (players <= 4 ? caseCount(2, 6) : caseCount(1, 2));
      seed++
    ) {
      const view = randomEnding(players, tricks, random);
      const legal = view.choice.options;
      if (legal.length === 1) continue;
      const sure = exhaustiveSureCards(view, engine.deckFor(view.rules, players), 1000);
      if (sure === null) continue;
      const knowledge = knowledgeOf(view);
      const found = sureHits(knowledge);
      expect(legal.filter((card) => found.includes(optionFor(knowledge.now, cardCode(card))))).toEqual(sure);
      if (sure.length === 0 || sure.length === legal.length) continue;
      couldThrowAway++;
      const isOutOfTime = () => true;
      expect(sure).toContain(hintFor(view, isOutOfTime).card);
      expect(sure).toContain(quickMove(view));
      for (const level of ['normal', 'expert'])
        expect(sure).toContain(chooseMove(view, level, { seed, isOutOfTime }));
    }
  });
});

describe('last to play to three hearts, needing one trick with the ace of trump and a king', () => {
  const hands = ['9H', '8H', '4H', 'AS KD'];
  const view = viewFor(gameWith({ hands, trump: 'S', bids: [1, 0, 1, 1], plays: '9H 8H 4H' }), 3);

  test.each(['normal', 'expert'])('the %s level discards the king', (level) => {
    expect(range(20).map((seed) => chooseMove(view, level, { seed }))).toEqual(range(20).map(() => 'KD'));
  });

  test('the hint discards the king, and calls the bid certain', () => {
    expect(hintFor(view)).toMatchObject({ card: 'KD', reason: 'sure-hit', chance: 1 });
    expect(advise(view).options.find((option) => option.move === 'AS').chance).toBeLessThan(1);
  });
});
