import { sortHand, type Card } from './card';
import { deckFor } from './deck';
import { at, range } from './list';
import type { Rules } from './rules';
import type { RoundPlan } from './schedule';

/** The undealt cards are put away unseen, so a deal does not record them. */
export interface Deal {
  readonly hands: readonly (readonly Card[])[];
  readonly turned: Card | null;
}

/** A whole number from 0 up to but not including `limit`, each equally likely. */
export type RandomBelow = (limit: number) => number;

export function shuffleAndDeal(
  rules: Rules,
  players: number,
  plan: RoundPlan,
  randomBelow: RandomBelow,
): Deal {
  const stock = [...deckFor(rules, players)];
  const draw = (): Card => at(stock.splice(randomBelow(stock.length), 1), 0);
  const hands = range(players).map(() => sortHand(range(plan.cards).map(draw)));
  return { hands, turned: plan.trump === 'drawn' ? draw() : null };
}

export function isFairDeal(rules: Rules, players: number, plan: RoundPlan, { hands, turned }: Deal): boolean {
  const deck = deckFor(rules, players);
  const cards = [...hands.flat(), ...(turned ? [turned] : [])];
  return (
    hands.length === players &&
    hands.every((hand) => hand.length === plan.cards) &&
    (turned !== null) === (plan.trump === 'drawn') &&
    new Set(cards).size === cards.length &&
    cards.every((card) => deck.includes(card))
  );
}
