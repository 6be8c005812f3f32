import { rankValue, RANKS, suitOf, type Card, type Suit } from './card';
import { at } from './list';
import type { Seat } from './seating';

/** `cards` are in the order played, clockwise from `leader`. */
export interface FinishedTrick {
  readonly leader: Seat;
  readonly cards: readonly Card[];
  readonly winner: Seat;
}

/** A player must follow suit if they can; otherwise any card will do. */
export function legalCards(hand: readonly Card[], trick: readonly Card[]): readonly Card[] {
  const [led] = trick;
  const following = led ? hand.filter((card) => suitOf(card) === suitOf(led)) : [];
  return following.length > 0 ? following : hand;
}

/** The index of the highest trump, or else of the highest card of the suit led. The trick may be unfinished. */
export function trickWinner(trick: readonly Card[], trump: Suit | null): number {
  const led = suitOf(at(trick, 0));
  const strengths = trick.map((card) => {
    if (suitOf(card) === trump) return RANKS.length + rankValue(card);
    return suitOf(card) === led ? rankValue(card) : -1;
  });
  return strengths.indexOf(Math.max(...strengths));
}
