import { isSameScoring, range, STANDARD_RULES } from '../../engine';
import { NOISE_LENGTH, trainedPolicy, type Policy } from '../playout/policy';
import type { Position } from '../playout/position';
import { below, seededRandom, type Random } from '../random';
import type { Knowledge } from './knowledge';
import { stakesFor, type Stakes } from './stakes';
import { isSureToFail, sureHits } from './sure-hit';
import { createWorlds, type Worlds } from './worlds';

/** The results of one option. The lists have an entry for each world, in the same order for all options. */
export interface Candidate {
  readonly option: number;
  /** The policy's rating before any playout, in points below its favourite. */
  readonly prior: number;
  /** The bid can be made after it, however the cards lie. */
  readonly isSure: boolean;
  readonly utilities: number[];
  readonly points: number[];
  /** The worlds in which the hook left the bid alone, and those of them in which the bid was made. */
  bidsKept: number;
  hits: number;
}

/** What one unit of the policy's score is worth: the entropy weight that training ends on. */
const POINTS_PER_SCORE = 0.15;
const RIVAL_TEMPERATURE = 1.2;
/** Most players mind their own bid, and some also spoil. */
const SPOILING_RIVALS = 0.25;

/** Plays a decision's options out in sampled worlds. All meet the same worlds and noise, so luck cancels between them. */
export class Simulation {
  readonly candidates: readonly Candidate[];
  /** The candidates that may be chosen: the sure hits if there are any, and never a bid that is sure to fail. */
  readonly contenders: readonly Candidate[];
  /** How far off a prior may be, in points. The policy has only ever played for the standard score. */
  readonly priorError: number;
  private readonly policy: Policy = trainedPolicy();
  private readonly spoils: boolean;
  private readonly random: Random;
  private readonly stakes: Stakes;
  private readonly worlds: Worlds;
  private readonly scratch: Position;
  private readonly workAtStart = this.policy.work;
  played = 0;

  constructor(
    private readonly knowledge: Knowledge,
    style: 'own-bid' | 'spoiling',
    seed: number,
  ) {
    const { now, seat, view } = knowledge;
    const { policy } = this;
    this.random = seededRandom(seed);
    // A forced change can spoil only by bluffing, which would look like a blunder.
    this.spoils = style === 'spoiling' && now.phase !== 'changing';
    this.stakes = stakesFor(knowledge, this.spoils);
    this.worlds = createWorlds(knowledge, policy, this.random);
    this.scratch = now.clone();
    this.scratch.spoilers = this.spoils ? 1 << seat : 0;
    const isAsTrained = isSameScoring(view.rules.scoring, STANDARD_RULES.scoring) && !now.setup.forehead;
    this.priorError = isAsTrained ? 0.4 : 3;
    const sure = sureHits(knowledge);
    const total = policy.scoreOptions(this.scratch);
    const favourite = Math.max(...policy.scores.subarray(0, total));
    this.candidates = range(total).map((index) => ({
      option: policy.options[index] ?? 0,
      prior: ((policy.scores[index] ?? 0) - favourite) * POINTS_PER_SCORE,
      isSure: sure.includes(policy.options[index] ?? 0),
      utilities: [],
      points: [],
      bidsKept: 0,
      hits: 0,
    }));
    this.contenders = this.candidates.filter(({ option, isSure }) =>
      sure.length > 0 ? isSure : !isSureToFail(knowledge, option),
    );
  }

  /** The work done so far, in decisions scored. A world costs a little even when all its moves are forced. */
  get work(): number {
    return this.policy.work - this.workAtStart + this.played * 3;
  }

  playWorld(candidates: readonly Candidate[]): void {
    const { scratch: end, random, stakes } = this;
    const { seat, now } = this.knowledge;
    const world = this.worlds.next();
    const noiseOffset = below(random, NOISE_LENGTH);
    let spoilers = 0;
    for (let each = 0; each < now.setup.players; each++) {
      if (each === seat ? this.spoils : random() < SPOILING_RIVALS) spoilers |= 1 << each;
    }
    for (const candidate of candidates) {
      end.copy(world).spoilers = spoilers;
      end.move(candidate.option);
      this.policy.playOut(end, seat, RIVAL_TEMPERATURE, noiseOffset);
      candidate.utilities.push(stakes.utility(end));
      candidate.points.push(stakes.points(end, seat));
      if (now.phase !== 'playing' && end.bids[seat] !== candidate.option) continue;
      candidate.bidsKept++;
      if (end.needs(seat) === 0) candidate.hits++;
    }
    this.played++;
  }
}
