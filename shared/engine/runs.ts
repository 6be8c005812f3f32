import { at } from './list';
import type { Scoring } from './rules';
import { runPoints, streakPenalty } from './scoring';
import type { Sheet } from './sheet';

/** The rounds that a player has hit since their last miss. A round sat out breaks no run. */
export function hitsInRow({ rows }: Sheet, player: number): number {
  const hits = rows.flatMap(({ cells }) => cells[player]?.hit ?? []);
  return hits.length - 1 - hits.lastIndexOf(false);
}

/** What a hit and a miss in the next round would each add to `roundScore`, by making a run longer. */
export function runStakes(scoring: Scoring, sheet: Sheet, player: number): { hit: number; miss: number } {
  const misses = at(sheet.missesInRow, player) + 1;
  return {
    hit: runPoints(scoring, 'hits', hitsInRow(sheet, player) + 1),
    miss: runPoints(scoring, 'misses', misses) - streakPenalty(scoring, misses),
  };
}
