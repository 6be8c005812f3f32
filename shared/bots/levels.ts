import { at, type GameView } from '../engine';
import type { BotLevel } from '../protocol/values';
import { beginnersMove } from './beginner';
import { optionFor } from './playout/options';
import { below, seededRandom, type Random } from './random';
import { moveCode, moveFromCode, knowledgeOf, type Knowledge, type Move } from './search/knowledge';
import { bestOf, findBest, findGoodEnough } from './search/selection';
import { Simulation, type Candidate } from './search/simulation';

export interface SearchOptions {
  readonly seed: number;
  /** Cuts the search short. Without it, the same view and seed always give the same move. */
  readonly isOutOfTime?: () => boolean;
}

const EXPERT_WORK = 16_000;
const NORMAL_WORK = 600;
/** The normal level takes any option that gives away less than this share of what it can expect. */
const NORMAL_TOLERANCE = 0.1;

/** Always playing the highest of equal cards would tell the table something. */
function anyMoveFor({ legal, now }: Knowledge, candidates: readonly Candidate[], random: Random): Move {
  const { option } = at(candidates, below(random, candidates.length));
  const equals = legal.filter((move) => optionFor(now, moveCode(move)) === option);
  return at(equals, below(random, equals.length));
}

/** The policy's own choice, with no search: for when there is no time to think. */
export function quickMove(view: GameView): Move {
  const knowledge = knowledgeOf(view);
  const { contenders, priorError } = new Simulation(knowledge, 'own-bid', 0);
  return moveFromCode(knowledge, bestOf(contenders, priorError).option);
}

export function chooseMove(view: GameView, level: BotLevel, { seed, isOutOfTime }: SearchOptions): Move {
  const knowledge = knowledgeOf(view);
  if (knowledge.legal.length === 1) return at(knowledge.legal, 0);
  const random = seededRandom(seed + 1);
  switch (level) {
    case 'easy':
      return beginnersMove(knowledge, random);
    case 'normal': {
      const good = findGoodEnough(
        new Simulation(knowledge, 'own-bid', seed),
        { work: NORMAL_WORK, isOutOfTime },
        NORMAL_TOLERANCE,
      );
      return anyMoveFor(knowledge, good, random);
    }
    case 'expert': {
      const best = findBest(new Simulation(knowledge, 'spoiling', seed), { work: EXPERT_WORK, isOutOfTime });
      return anyMoveFor(knowledge, [best], random);
    }
  }
}
