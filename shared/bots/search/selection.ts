import { at } from '../../engine';
import { STANDARD_SWING } from './stakes';
import type { Candidate, Simulation } from './simulation';

export interface Budget {
  /** In decisions scored by the policy. */
  readonly work: number;
  readonly isOutOfTime?: (() => boolean) | undefined;
}

const WORLDS_PER_BATCH = 16;
/** An option is dropped once keeping it is expected to gain less than this many points. */
const MIN_EXPECTED_GAIN = 0.003;
/** The variance of a gap between two options starts from this value, which counts as so many worlds. */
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

/** How much better `one` is than `other`: the priors and the playouts, each weighed by its precision. */
function advantage(one: Candidate, other: Candidate, priorError: number): { gap: number; error: number } {
  const { worlds, mean, squares } = difference(one.utilities, other.utilities);
  const variance = (squares + USUAL_VARIANCE * USUAL_WORLDS) / (worlds + USUAL_WORLDS);
  const priorGap = one.prior - other.prior;
  const ofPlayouts = worlds / variance;
  // The policy is trained mostly on good moves, so a large gap between priors is trusted less.
  const ofPrior = 1 / (priorError ** 2 + (0.4 * priorGap) ** 2);
  const precision = ofPlayouts + ofPrior;
  return { gap: (mean * ofPlayouts + priorGap * ofPrior) / precision, error: Math.sqrt(1 / precision) };
}

export function bestOf(candidates: readonly Candidate[], priorError: number): Candidate {
  return candidates.reduce((best, each) => (advantage(each, best, priorError).gap > 0 ? each : best));
}

/** A close fit to the normal loss function: the points lost, on average, by dropping the worse option now. */
function valueOfInformation({ gap, error }: { gap: number; error: number }): number {
  const deviations = Math.max(0, gap / error);
  return 0.4 * error * Math.exp(-deviations * (1.25 + deviations / 3));
}

/** Plays a batch of worlds, and says whether the budget allows another. */
export function playBatch(
  simulation: Simulation,
  running: readonly Candidate[],
  { work, isOutOfTime }: Budget,
): boolean {
  for (let world = 0; world < WORLDS_PER_BATCH; world++) {
    simulation.playWorld(running);
    if (isOutOfTime?.()) return false;
  }
  return simulation.work < work;
}

/** Finds the best option, and spends its playouts on those that may still be it. */
export function findBest(simulation: Simulation, budget: Budget): Candidate {
  const { priorError } = simulation;
  let running = simulation.contenders;
  do {
    const best = bestOf(running, priorError);
    running = running.filter(
      (each) => each === best || valueOfInformation(advantage(best, each, priorError)) > MIN_EXPECTED_GAIN,
    );
    if (running.length === 1) return at(running, 0);
  } while (playBatch(simulation, running, budget));
  return bestOf(running, priorError);
}

/** The options that look nearly as good as the best: within this `share` of what the best can expect. */
export function findGoodEnough(simulation: Simulation, budget: Budget, share: number): readonly Candidate[] {
  const { contenders, priorError } = simulation;
  if (contenders.length === 1) return contenders;
  while (playBatch(simulation, contenders, budget));
  const best = bestOf(contenders, priorError);
  const tolerance = (share * STANDARD_SWING * best.hits) / Math.max(1, best.bidsKept);
  return contenders.filter((each) => advantage(best, each, priorError).gap <= tolerance);
}
