import { isPictureCard, suitOf, SUITS, type Card, type Suit } from './card';
import { deckFor, largestHand } from './deck';
import { at, range } from './list';
import type { Rules } from './rules';

export interface RoundPlan {
  readonly cards: number;
  readonly trump: Suit | null | 'drawn';
}

const LARGEST_HAND_WITHOUT_TRUMP = 3;

function handSizes(rules: Rules, players: number): number[] {
  const peak = Math.min(rules.peak === 'whole-deck' ? Infinity : rules.peak, largestHand(rules, players));
  const up = range(peak).map((step) => step + 1);
  const down = [...up].reverse();
  const afterTurn = rules.repeatTurn ? 0 : 1;
  switch (rules.ladder) {
    case 'up':
      return up;
    case 'down':
      return down;
    case 'up-down':
      return [...up, ...down.slice(afterTurn)];
    case 'down-up':
      return [...down, ...up.slice(afterTurn)];
  }
}

/** A trump is drawn only when the deal leaves a card to turn. */
export function drawnTrumpPlan(rules: Rules, players: number, cards: number): 'drawn' | null {
  return cards * players < deckFor(rules, players).length ? 'drawn' : null;
}

export function schedule(rules: Rules, players: number): RoundPlan[] {
  let trumpRounds = 0;
  return handSizes(rules, players).map((cards) => {
    if (rules.trump !== 'fixed') return { cards, trump: drawnTrumpPlan(rules, players, cards) };
    if (cards <= LARGEST_HAND_WITHOUT_TRUMP) return { cards, trump: null };
    return { cards, trump: at(SUITS, trumpRounds++ % SUITS.length) };
  });
}

export function trumpFromTurnedCard(rules: Rules, turned: Card): Suit | null {
  return rules.trump === 'drawn-picture-none' && isPictureCard(turned) ? null : suitOf(turned);
}

export function isForeheadRound(rules: Rules, cards: number): boolean {
  return rules.forehead && cards === 1;
}
