import { roundScore, sum } from '../../engine';
import { optionFor } from '../playout/options';
import { moveCode, moveFromCode, type Knowledge, type Move } from './knowledge';
import { difference, bestOf, playBatch, type Budget } from './selection';
import { Simulation, type Candidate } from './simulation';

export interface OptionAdvice {
  readonly move: Move;
  /** Of ending the round on exactly the bid, from 0 to 1. For a sealed bid, given that the hook lets it stand. */
  readonly chance: number;
  /** For a sealed bid, the chance that the bids add up and the hook makes the seat change it. */
  readonly changeChance: number;
  /** The seat's own expected points for the round. */
  readonly points: number;
  /** The standard error of the gap in points between the best move and this one. */
  readonly error: number;
}

export interface Advice {
  /** The expert's move. It also counts the rivals' points, so it may not have the most `points`. */
  readonly best: Move;
  /** One for each legal option, in the order of the view's choice. */
  readonly options: readonly OptionAdvice[];
}

const MOST_WORLDS = 1200;

/** Most bids in a large round never hold, and need no closer look. */
function isHopeless({ bidsKept, hits, prior, points }: Candidate): boolean {
  return prior < -1 && points.length >= 32 && hits * 30 < bidsKept;
}

/** Measures every legal option, not only those that may be the best. */
export function evaluateOptions(knowledge: Knowledge, seed: number, budget: Budget): Advice {
  const simulation = new Simulation(knowledge, 'spoiling', seed);
  let running = simulation.candidates;
  while (playBatch(simulation, running, budget) && simulation.played < MOST_WORLDS) {
    if (knowledge.now.phase !== 'playing') running = running.filter((each) => !isHopeless(each));
  }
  const best = bestOf(simulation.contenders, simulation.priorError);
  const bid = knowledge.round.bids[knowledge.seat] ?? 0;
  const options = knowledge.legal.map((move) => {
    const option = optionFor(knowledge.now, moveCode(move));
    const candidate = simulation.candidates.find((each) => each.option === option);
    if (!candidate) throw new Error(`The playouts do not know the legal move ${move}`);
    const { hits, bidsKept, points, isSure } = candidate;
    const { worlds, squares } = difference(best.points, points);
    return {
      move,
      // In a playout the policy may still throw a sure hit away.
      chance: isSure ? 1 : hits / Math.max(1, bidsKept),
      changeChance: 1 - bidsKept / Math.max(1, points.length),
      points: isSure ? roundScore(knowledge.view.rules.scoring, bid, bid) : sum(points) / points.length,
      error: Math.sqrt(squares) / worlds,
    };
  });
  return { best: moveFromCode(knowledge, best.option), options };
}
