import { isPictureCard, suitOf, type Card, type Suit } from './card';
import { deckSize, largestHand } from './deck';
import { at, range, sum } from './list';
import type { Mode, Rules } from './rules';

export interface RoundPlan {
  readonly cards: number;
  readonly trump: Suit | null | 'drawn';
}

function handSizes(rules: Rules, players: number): number[] {
  const largest = largestHand(rules, players);
  if (rules.hands) return rules.hands.map((cards) => Math.min(cards, largest));
  const peak = Math.min(rules.peak === 'whole-deck' ? Infinity : rules.peak, largest);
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
  return cards * players < deckSize(rules, players) ? 'drawn' : null;
}

export function schedule(rules: Rules, players: number): RoundPlan[] {
  let trumpRounds = 0;
  return handSizes(rules, players).map((cards) => {
    if (rules.trump !== 'fixed') return { cards, trump: drawnTrumpPlan(rules, players, cards) };
    if (cards <= rules.noTrumpUpTo) return { cards, trump: null };
    return { cards, trump: at(rules.trumpOrder, trumpRounds++ % rules.trumpOrder.length) };
  });
}

/** A planned round as these players can deal it: a hand too large for the deck is capped. */
export function fitToTable(rules: Rules, players: number, plan: RoundPlan): RoundPlan {
  const cards = Math.min(plan.cards, largestHand(rules, players));
  return { cards, trump: rules.trump === 'fixed' ? plan.trump : drawnTrumpPlan(rules, players, cards) };
}

export function trumpFromTurnedCard(rules: Rules, turned: Card): Suit | null {
  return rules.trump === 'drawn-picture-none' && isPictureCard(turned) ? null : suitOf(turned);
}

export function isForeheadRound(rules: Rules, cards: number): boolean {
  return rules.forehead && cards === 1;
}

/** Assumed, not timed. Real cards must also be shuffled, dealt and gathered. */
const SECONDS: Readonly<Record<Mode, { round: number; trick: number; card: number }>> = {
  cards: { round: 25, trick: 1.5, card: 4 },
  pad: { round: 60, trick: 2, card: 4 },
};
const STEP_MINUTES = 5;

/** Roughly how long a game takes, to the nearest five minutes. */
export function estimatedMinutes(rules: Rules, players: number, mode: Mode): number {
  const { round, trick, card } = SECONDS[mode];
  const seconds = sum(schedule(rules, players).map(({ cards }) => round + cards * (trick + players * card)));
  return Math.max(1, Math.round(seconds / 60 / STEP_MINUTES)) * STEP_MINUTES;
}
