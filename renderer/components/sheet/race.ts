import { at, range, sum, type Sheet } from '../../../shared/engine';

export interface RacePoint {
  /** How many rounds are finished. */
  readonly round: number;
  readonly total: number;
}

/** A player's total after each round, from the round they joined, adjustments included. */
export function raceLine({ rows, adjustments }: Sheet, player: number): RacePoint[] {
  const own = adjustments.filter((adjustment) => adjustment.player === player);
  const firstPlayed = rows.findIndex(({ cells }) => cells[player]);
  const points = range(rows.length + 1).map((round) => ({
    round,
    total:
      sum(rows.slice(0, round).map(({ cells }) => cells[player]?.points ?? 0)) +
      sum(own.filter(({ afterRounds }) => afterRounds <= round).map((adjustment) => adjustment.points)),
  }));
  return points.slice(firstPlayed);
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
