import type { Suit } from './card';
import { at, range } from './list';
import type { Scoring } from './rules';
import { roundScore, runPoints, streakPenalty } from './scoring';

/** A finished round. Lists have one entry a player, which is null for one who sat the round out. */
export interface RoundResult {
  readonly cards: number;
  readonly trump: Suit | null;
  readonly dealer: number;
  readonly bids: readonly (number | null)[];
  readonly tricks: readonly (number | null)[];
  /** The bid that the hook made a player give up. */
  readonly changed: { readonly player: number; readonly from: number } | null;
  /** Copied from the sheet of a game whose host was lost. */
  readonly carried: boolean;
  /**
   * Where the scorer only marked who missed: those players. Their tricks are null unless they follow from the
   * sum, so only a null bid means a round sat out.
   */
  readonly marked?: readonly number[];
}

/** Points given or taken by the scorer, once `afterRounds` rounds were finished. */
export interface Adjustment {
  readonly player: number;
  readonly afterRounds: number;
  readonly points: number;
  /** Null for a latecomer's starting score. */
  readonly note: string | null;
  /** On a warning: which of this player's it is, from 1. */
  readonly warning?: number;
}

export interface SheetCell {
  readonly bid: number;
  readonly changedFrom: number | null;
  /** Null for a miss whose tricks were never entered. */
  readonly tricks: number | null;
  readonly hit: boolean;
  /** After the streak penalty and the runs. */
  readonly points: number;
  readonly streakPenalty: number;
  /** What `scoring.runs` gave or took. Left out where that is nothing. */
  readonly runPoints?: number;
  readonly total: number;
}

export interface SheetRow {
  readonly result: RoundResult;
  readonly cells: readonly (SheetCell | null)[];
}

export interface Sheet {
  readonly rows: readonly SheetRow[];
  readonly adjustments: readonly Adjustment[];
  readonly totals: readonly number[];
  readonly places: readonly number[];
  /** Each player's current run of misses. */
  readonly missesInRow: readonly number[];
}

/** Equal totals share the place: 1, 1, 3. */
export function places(totals: readonly number[]): number[] {
  return totals.map((total) => 1 + totals.filter((other) => other > total).length);
}

export function buildSheet(
  scoring: Scoring,
  players: number,
  results: readonly RoundResult[],
  adjustments: readonly Adjustment[] = [],
): Sheet {
  const totals = range(players).fill(0);
  const missesInRow = range(players).fill(0);
  const hitsInRow = range(players).fill(0);

  function adjustAfter(rounds: number): void {
    for (const { player, afterRounds, points } of adjustments) {
      if (afterRounds === rounds) totals[player] = at(totals, player) + points;
    }
  }

  function score(result: RoundResult, player: number): SheetCell | null {
    const bid = result.bids[player] ?? null;
    const tricks = result.tricks[player] ?? null;
    if (bid === null || (tricks === null && !result.marked?.includes(player))) return null;
    const hit = bid === tricks;
    missesInRow[player] = hit ? 0 : at(missesInRow, player) + 1;
    hitsInRow[player] = hit ? at(hitsInRow, player) + 1 : 0;
    const run = hit
      ? runPoints(scoring, 'hits', hitsInRow[player])
      : runPoints(scoring, 'misses', missesInRow[player]);
    const penalty = streakPenalty(scoring, missesInRow[player]);
    const points = (tricks === null ? 0 : roundScore(scoring, bid, tricks)) - penalty + run;
    totals[player] = at(totals, player) + points;
    const changedFrom = result.changed?.player === player ? result.changed.from : null;
    const cell = { bid, changedFrom, tricks, hit, points, streakPenalty: penalty, total: totals[player] };
    return run === 0 ? cell : { ...cell, runPoints: run };
  }

  const rows = results.map((result, index) => {
    adjustAfter(index);
    return { result, cells: range(players).map((player) => score(result, player)) };
  });
  adjustAfter(results.length);
  // Someone who has sat out all along is last, also where those who play have minus points.
  const hasTakenPart = (player: number): boolean =>
    rows.length === 0 || totals[player] !== 0 || rows.some(({ cells }) => cells[player]);
  const ranked = totals.map((total, player) => (hasTakenPart(player) ? total : -Infinity));
  return { rows, adjustments, totals, places: places(ranked), missesInRow };
}

/** The rounds that a player has hit since their last miss. A round sat out breaks no run. */
function hitsInRow({ rows }: Sheet, player: number): number {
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
