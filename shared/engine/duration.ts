import { sum } from './list';
import type { Mode, Rules } from './rules';
import { schedule } from './schedule';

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
