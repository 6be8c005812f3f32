import { at, range, sum, type Sheet } from '../../../shared/engine';
import { coloursOfLook } from '../base/player-colours';
import type { SheetPlayer } from './sheet-layout';

const TICK_SPACING = 2.2;

export interface RacePoint {
  /** How many rounds are finished. */
  readonly round: number;
  readonly total: number;
}

/**
 * A player's total after each round, from the round they joined. Points that were given or taken between two rounds
 * are a step of their own, as they are a line of their own on the sheet.
 */
export function raceLine({ rows, adjustments }: Sheet, player: number): RacePoint[] {
  const firstPlayed = rows.findIndex(({ cells }) => cells[player]);
  const start = firstPlayed < 0 ? rows.length : firstPlayed;
  const points: RacePoint[] = [];
  let total = 0;
  for (const round of range(rows.length + 1)) {
    total += rows[round - 1]?.cells[player]?.points ?? 0;
    if (round > start) points.push({ round, total });
    const given = sum(
      adjustments.map((each) => (each.player === player && each.afterRounds === round ? each.points : 0)),
    );
    total += given;
    if (round === start || (round > start && given !== 0)) points.push({ round, total });
  }
  return points;
}

/** The smallest of 1, 2, 5, 10, 20 … that covers `span` in at most `steps`. */
export function roundStep(span: number, steps: number): number {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((each) => each * Math.max(1, steps) >= span);
    if (step) return step;
  }
}

/** The multiples of `step` from `least` to `most`. */
export function multiplesBetween(least: number, most: number, step: number): number[] {
  const first = Math.ceil(least / step);
  return range(Math.floor(most / step) - first + 1).map((index) => (first + index) * step);
}

/** Moves ascending positions between 0 and 1 until they are `gap` apart, keeping each crowd about its middle. */
export function spread(wanted: readonly number[], gap: number): number[] {
  const crowds: number[][] = [];
  const startOf = (crowd: readonly number[]): number => {
    const length = (crowd.length - 1) * gap;
    return Math.max(0, Math.min(1 - length, sum(crowd) / crowd.length - length / 2));
  };
  for (const position of wanted) {
    let crowd = [position];
    while (crowds.length > 0) {
      const above = at(crowds, crowds.length - 1);
      if (startOf(above) + above.length * gap <= startOf(crowd)) break;
      crowd = [...above, ...crowd];
      crowds.pop();
    }
    crowds.push(crowd);
  }
  return crowds.flatMap((crowd) => crowd.map((_, index) => startOf(crowd) + index * gap));
}

/** In shares of the plot, from its top left corner. */
interface Place {
  readonly x: number;
  readonly y: number;
}

export interface Runner extends SheetPlayer {
  readonly total: number;
  readonly leads: boolean;
  readonly ink: string;
  readonly line: readonly Place[];
  /** Where the line carries its player's face, which tells it from the others without colour. */
  readonly marks: readonly Place[];
  /** The height of the line's end, and of the name beside it. */
  readonly end: number;
  readonly label: number;
}

export interface Race {
  readonly levels: readonly { readonly total: number; readonly y: number }[];
  readonly rounds: readonly { readonly round: number; readonly x: number }[];
  /** The leader first. */
  readonly runners: readonly Runner[];
}

/** The whole chart, for the page and the paper to paint. Sizes are in heights of an axis' text. */
export function raceOf(
  sheet: Sheet,
  players: readonly SheetPlayer[],
  { width, height, labelHeight }: { width: number; height: number; labelHeight: number },
): Race {
  const rounds = Math.max(1, sheet.rows.length);
  const ranked = players
    .map((player, index) => ({
      ...player,
      index,
      total: at(sheet.totals, index),
      points: raceLine(sheet, index),
    }))
    .sort((a, b) => b.total - a.total);
  const totals = ranked.flatMap(({ points }) => points.map(({ total }) => total));
  const [least, most] = [Math.min(0, ...totals), Math.max(10, ...totals)];
  const down = (total: number): number => (most - total) / (most - least);
  const place = ({ round, total }: RacePoint): Place => ({ x: round / rounds, y: down(total) });
  const gap = Math.min(labelHeight / height, 1 / Math.max(1, players.length - 1));
  const labels = spread(
    ranked.map(({ total }) => down(total)),
    gap,
  );
  // Each line is marked at rounds where few of the others are.
  const markEvery = Math.max(2, Math.min(players.length, Math.ceil(rounds / 2)));

  return {
    levels: multiplesBetween(least, most, roundStep(most - least, height / TICK_SPACING)).map((total) => ({
      total,
      y: down(total),
    })),
    rounds: multiplesBetween(1, sheet.rows.length, roundStep(rounds, width / TICK_SPACING)).map((round) => ({
      round,
      x: round / rounds,
    })),
    runners: ranked.map(({ index, points, ...runner }, rank) => ({
      ...runner,
      leads: sheet.places[index] === 1,
      ink: coloursOfLook(runner.look).ink,
      line: points.map(place),
      marks: points
        .filter(({ round }, index) => round !== points[index + 1]?.round)
        .filter(({ round }) => round > 0 && round < rounds && (round + rank) % markEvery === 0)
        .map(place),
      end: down(runner.total),
      label: at(labels, rank),
    })),
  };
}
