import { apply, at, startGame, type Action, type Game } from '../engine';
import type { OpenRound } from '../protocol/review';
import type { CardsRecord, GameRecord } from '../record';
import { accepted, playedDeals } from './settled';

/** A finished round: the game before its deal, and its moves from the deal to the last card. */
export interface PlayedRound {
  readonly before: Game;
  readonly actions: readonly Action[];
}

export function advance(game: Game, action: Action): Game {
  return accepted(apply(game, action));
}

export function playedRounds(record: CardsRecord): PlayedRound[] {
  const { rules, players, firstDealer, results } = record.game;
  const carried = record.header.carried?.results.length ?? 0;
  return playedDeals(record).map((actions, index) => ({
    before: {
      ...startGame(rules, players, firstDealer, results.slice(0, carried + index)),
      dealer: at(results, carried + index).dealer,
    },
    actions,
  }));
}

function openRound({ before, actions }: PlayedRound): OpenRound {
  const dealt = advance(before, at(actions, 0)).round;
  const done = actions.reduce(advance, before).round;
  if (!dealt || !done) throw new Error('A played round has no deal');
  const { index, cards, trump, turned, dealer, changed, finishedTricks: tricks } = done;
  const bids = done.bids.map((bid) => bid ?? 0);
  return { index, cards, trump, turned, dealer, hands: dealt.hands, bids, changed, tricks };
}

/** The finished rounds with all hands open. The score pad knows no cards, and has none. */
export function finishedRounds(record: GameRecord): OpenRound[] {
  return record.mode === 'cards' ? playedRounds(record).map(openRound) : [];
}
