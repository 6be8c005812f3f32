import { WHIMS, type Policy } from '../../shared/bots/playout/policy';
import type { Position } from '../../shared/bots/playout/position';
import { below, type Random } from '../../shared/bots/random';
import { roundScore, STANDARD_RULES } from '../../shared/engine';
import { Learner } from './learner';
import { practiceRound } from './practice-round';

const BATCH = 512;
/** An option that the policy gives this chance is always played out; a less likely one only now and then. */
const ALWAYS_TRIED = 0.12;

export interface Lesson {
  readonly rate: number;
  /** The points that one unit of score stands for: the weight of the entropy bonus. */
  readonly softness: number;
}

/** A spoiler counts the others' points against its own. Any other seat stays near its bid, as people do. */
function reward(end: Position, seat: number): number {
  const { players, hooked } = end.setting;
  let points = end.wasHooked && seat === hooked ? -0.1 : 0;
  const spoils = ((end.spoilers >> seat) & 1) === 1;
  for (let each = 0; each < players; each++) {
    const weight = each === seat ? 1 : spoils ? -1 / (players - 1) : 0;
    points += weight * roundScore(STANDARD_RULES.scoring, end.bids[each] ?? 0, end.taken[each] ?? 0);
  }
  return spoils ? points : points - 0.2 * Math.abs(end.needs(seat));
}

/** Policy gradient over all options: each is played out on the true deal, and the better ones are made likelier. */
export class SelfPlay {
  private readonly bids: Learner;
  private readonly cards: Learner;

  constructor(
    private readonly policy: Policy,
    private readonly random: Random,
  ) {
    this.bids = new Learner(policy.bidNetwork);
    this.cards = new Learner(policy.cardNetwork);
  }

  /** Gives the share of the bids that held. */
  practise(rounds: number, lesson: Lesson): number {
    let seats = 0;
    let hits = 0;
    for (let round = 0; round < rounds; round++) {
      const position = practiceRound(this.random);
      const scratch = position.clone();
      const whim = below(this.random, WHIMS);
      while (position.tricksLeft > 0) {
        this.study(position, scratch, lesson);
        position.move(this.policy.pick(position, 1, whim));
      }
      seats += position.setting.players;
      for (let seat = 0; seat < position.setting.players; seat++) if (position.needs(seat) === 0) hits++;
    }
    return hits / seats;
  }

  private study(position: Position, scratch: Position, { rate, softness }: Lesson): void {
    const { policy, random } = this;
    const total = policy.weigh(position);
    if (total === 1) return;
    policy.soften(total, 1);
    const tried = [];
    for (let index = 0; index < total; index++) {
      const chance = policy.chances[index] ?? 0;
      if (random() * ALWAYS_TRIED >= chance) continue;
      const value = -softness * (policy.scores[index] ?? 0);
      tried.push({ index, move: policy.options[index] ?? 0, weight: Math.max(chance, ALWAYS_TRIED), value });
    }
    if (tried.length < 2) return;

    const whim = below(random, WHIMS);
    let weights = 0;
    let weighted = 0;
    for (const option of tried) {
      scratch.copy(position).move(option.move);
      policy.playOut(scratch, position.turn, 0.7, whim);
      option.value += reward(scratch, position.turn);
      weights += option.weight;
      weighted += option.weight * option.value;
    }
    const pulls = new Array<number>(total).fill(0);
    for (const { index, weight, value } of tried) pulls[index] = weight * (value - weighted / weights);

    // The playouts have overwritten the network's activations.
    policy.weigh(position);
    const learner = position.phase === 'playing' ? this.cards : this.bids;
    learner.learn(pulls, policy.contextSize);
    if (learner.pending === BATCH) learner.step(rate);
  }
}
