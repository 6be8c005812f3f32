import { sum } from './list';
import type { Run, Scoring } from './rules';

/** One round's points, before any streak penalty or run. */
export function roundScore(scoring: Scoring, bid: number, tricks: number): number {
  const off = Math.abs(bid - tricks);
  if (off === 0) {
    return bid === 0
      ? scoring.zeroBid
      : scoring.base + scoring.perTrick * (scoring.squared ? bid * bid : bid);
  }
  // Subtracting from 0 keeps a penalty of zero from scoring −0.
  switch (scoring.miss) {
    case 'nothing':
      return 0;
    case 'tricks':
      return tricks;
    case 'per-trick-off':
      return 0 - scoring.penalty * off;
    case 'growing':
      return 0 - (scoring.penalty * off * (off + 1)) / 2;
    case 'doubling':
      return 0 - scoring.penalty * (2 ** off - 1);
  }
}

/** The points lost, by the number of misses in a row. */
export const STREAK_PENALTIES: Readonly<Record<number, number>> = { 3: 10, 6: 30 };

/** The points lost in the round that makes `missesInRow`. */
export function streakPenalty(scoring: Scoring, missesInRow: number): number {
  return scoring.streakPenalty ? (STREAK_PENALTIES[missesInRow] ?? 0) : 0;
}

/** What the house's own runs give, or take, in the round where a run reaches `length`. */
export function runPoints({ runs }: Scoring, of: Run['of'], length: number): number {
  return sum(runs.filter((run) => run.of === of && run.length === length).map(({ points }) => points));
}
