import { roundScore, sum } from '../../engine';
import type { Advice } from '../advice';
import { optionFor } from '../playout/options';
import { moveCode, moveFromCode, type Knowledge } from './knowledge';
import { difference, leaderOf, playLap, type Budget } from './race';
import { Trials, type Candidate } from './trials';

const MOST_WORLDS = 1200;

/** Most bids in a large round never hold, and need no closer look. */
function isHopeless({ stood, held, hunch, points }: Candidate): boolean {
  return hunch < -1 && points.length >= 32 && held * 30 < stood;
}

/** Measures every legal option, not only those that may be the best. */
export function survey(knowledge: Knowledge, seed: number, budget: Budget): Advice {
  const trials = new Trials(knowledge, 'spoiling', seed);
  let running = trials.candidates;
  while (playLap(trials, running, budget) && trials.played < MOST_WORLDS) {
    if (knowledge.now.phase !== 'playing') running = running.filter((each) => !isHopeless(each));
  }
  const best = leaderOf(trials.contenders, trials.doubt);
  const bid = knowledge.round.bids[knowledge.seat] ?? 0;
  const options = knowledge.legal.map((move) => {
    const option = optionFor(knowledge.now, moveCode(move));
    const candidate = trials.candidates.find((each) => each.option === option);
    if (!candidate) throw new Error(`The playouts do not know the legal move ${move}`);
    const { held, stood, points, isSure } = candidate;
    const { worlds, squares } = difference(best.points, points);
    return {
      move,
      // In a playout the policy may still throw a sure hit away.
      chance: isSure ? 1 : held / Math.max(1, stood),
      points: isSure ? roundScore(knowledge.view.rules.scoring, bid, bid) : sum(points) / points.length,
      error: Math.sqrt(squares) / worlds,
    };
  });
  return { best: moveFromCode(knowledge, best.option), options };
}
