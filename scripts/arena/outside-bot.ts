import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Move } from '../../shared/bots';
import { decisionIn, playsOf } from '../../shared/bots/search/knowledge';
import type { Card, GameView, Seat, Suit } from '../../shared/engine';
import type { Player } from './play-game';

/** What an outside bot is told. docs/bots.md describes each field. */
export interface Observation {
  readonly ask: 'bid' | 'card';
  readonly legal: Move[];
  readonly players: number;
  readonly seat: Seat;
  readonly dealer: Seat;
  readonly cards: number;
  readonly trump: Suit | null;
  readonly hand: Card[];
  readonly firstBids: (number | null)[];
  readonly bids: (number | null)[];
  readonly plays: [Seat, Card][];
}

/** Every list is a copy, so a bot that sorts or changes one cannot touch the game. */
export function observe(view: GameView): Observation {
  const { round, seat, legal } = decisionIn(view);
  const { dealer, cards, trump, bids, changed } = round;
  return {
    ask: round.phase === 'playing' ? 'card' : 'bid',
    legal: [...legal],
    players: view.players,
    seat,
    dealer,
    cards,
    trump,
    hand: [...round.hand],
    firstBids: bids.map((bid, each) => (changed?.player === each ? changed.from : bid)),
    bids: [...bids],
    plays: playsOf(round).map((play) => [play.seat, play.card]),
  };
}

export async function loadOutsideBot(file: string): Promise<Player> {
  const { default: decide } = (await import(pathToFileURL(resolve(file)).href)) as { default?: unknown };
  if (typeof decide !== 'function') throw new Error(`${file} has no function as its default export`);
  return (view) => (decide as (observation: Observation) => Move | Promise<Move>)(observe(view));
}
