import { at } from '../../engine';
import { STANDARD_SWING } from './stakes';
import type { Candidate, Trials } from './trials';

export interface Budget {
  /** In decisions weighed by the policy. */
  readonly work: number;
  readonly isOutOfTime?: (() => boolean) | undefined;
}

const WORLDS_PER_LAP = 16;
/** An option is dropped once keeping it is expected to gain less than this many points. */
const NOT_WORTH_IT = 0.003;
/** Until the playouts say otherwise, two options are taken to differ as much as they commonly do. */
const USUAL_VARIANCE = 20;
const USUAL_WORLDS = 4;

/** The mean of `one` − `other` over the worlds that both were played in, and the sum of squares around it. */
export function difference(
  one: readonly number[],
  other: readonly number[],
): { worlds: number; mean: number; squares: number } {
  const worlds = Math.min(one.length, other.length);
  let total = 0;
  let squares = 0;
  for (let world = 0; world < worlds; world++) {
    const gap = (one[world] ?? 0) - (other[world] ?? 0);
    total += gap;
    squares += gap * gap;
  }
  const mean = total / Math.max(1, worlds);
  return { worlds, mean, squares: Math.max(0, squares - total * mean) };
}

/** How much better `one` is than `other`: the hunches and the playouts, each weighed by its precision. */
function lead(one: Candidate, other: Candidate, doubt: number): { gap: number; error: number } {
  const { worlds, mean, squares } = difference(one.utilities, other.utilities);
  const variance = (squares + USUAL_VARIANCE * USUAL_WORLDS) / (worlds + USUAL_WORLDS);
  const hunchGap = one.hunch - other.hunch;
  const ofPlayouts = worlds / variance;
  // The policy knows less of how bad a bad move is than of which of two good ones is better.
  const ofHunch = 1 / (doubt ** 2 + (0.4 * hunchGap) ** 2);
  const precision = ofPlayouts + ofHunch;
  return { gap: (mean * ofPlayouts + hunchGap * ofHunch) / precision, error: Math.sqrt(1 / precision) };
}

export function leaderOf(candidates: readonly Candidate[], doubt: number): Candidate {
  return candidates.reduce((best, each) => (lead(each, best, doubt).gap > 0 ? each : best));
}

/** A close fit to the normal loss function: what is lost, on average, by never finding out. */
function worthOfKnowing({ gap, error }: { gap: number; error: number }): number {
  const deviations = Math.max(0, gap / error);
  return 0.4 * error * Math.exp(-deviations * (1.25 + deviations / 3));
}

/** Plays a lap of worlds, and says whether the budget allows another. */
export function playLap(
  trials: Trials,
  running: readonly Candidate[],
  { work, isOutOfTime }: Budget,
): boolean {
  for (let world = 0; world < WORLDS_PER_LAP; world++) {
    trials.playWorld(running);
    if (isOutOfTime?.()) return false;
  }
  return trials.work < work;
}

/** Finds the best option, and spends its playouts on those that may still be it. */
export function race(trials: Trials, budget: Budget): Candidate {
  const { doubt } = trials;
  let running = trials.contenders;
  do {
    const leader = leaderOf(running, doubt);
    running = running.filter(
      (each) => each === leader || worthOfKnowing(lead(leader, each, doubt)) > NOT_WORTH_IT,
    );
    if (running.length === 1) return at(running, 0);
  } while (playLap(trials, running, budget));
  return leaderOf(running, doubt);
}

/** The options that look nearly as good as the best: within `slack` of what the best can expect. */
export function settleFor(trials: Trials, budget: Budget, slack: number): readonly Candidate[] {
  const { contenders, doubt } = trials;
  if (contenders.length === 1) return contenders;
  while (playLap(trials, contenders, budget));
  const leader = leaderOf(contenders, doubt);
  const tolerance = (slack * STANDARD_SWING * leader.held) / Math.max(1, leader.stood);
  return contenders.filter((each) => lead(leader, each, doubt).gap <= tolerance);
}
