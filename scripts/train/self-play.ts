import { NOISE_LENGTH, type Policy } from '../../shared/bots/playout/policy';
import type { Position } from '../../shared/bots/playout/position';
import { below, type Random } from '../../shared/bots/random';
import { roundScore, STANDARD_RULES } from '../../shared/engine';
import { Optimizer } from './optimizer';
import { practiceRound } from './practice-round';

const BATCH = 512;
/** An option that the policy gives this chance is always played out; a less likely one only now and then. */
const ALWAYS_TRIED = 0.12;

export interface Hyperparameters {
  readonly rate: number;
  /** The points that one unit of score stands for: the weight of the entropy bonus. */
  readonly entropyWeight: number;
}

/** A spoiler counts the others' points against its own. Any other seat stays near its bid, as people do. */
function reward(end: Position, seat: number): number {
  const { players, hooked } = end.setup;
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
  private readonly bids: Optimizer;
  private readonly cards: Optimizer;

  constructor(
    private readonly policy: Policy,
    private readonly random: Random,
  ) {
    this.bids = new Optimizer(policy.bidNet);
    this.cards = new Optimizer(policy.cardNet);
  }

  /** Gives the share of the bids that held. */
  practise(rounds: number, hyperparameters: Hyperparameters): number {
    let seats = 0;
    let hits = 0;
    for (let round = 0; round < rounds; round++) {
      const position = practiceRound(this.random);
      const scratch = position.clone();
      const noiseOffset = below(this.random, NOISE_LENGTH);
      while (position.tricksLeft > 0) {
        this.learnFromDecision(position, scratch, hyperparameters);
        position.move(this.policy.pick(position, 1, noiseOffset));
      }
      seats += position.setup.players;
      for (let seat = 0; seat < position.setup.players; seat++) if (position.needs(seat) === 0) hits++;
    }
    return hits / seats;
  }

  private learnFromDecision(
    position: Position,
    scratch: Position,
    { rate, entropyWeight }: Hyperparameters,
  ): void {
    const { policy, random } = this;
    const total = policy.scoreOptions(position);
    if (total === 1) return;
    policy.softmax(total, 1);
    const tried = [];
    for (let index = 0; index < total; index++) {
      const chance = policy.chances[index] ?? 0;
      if (random() * ALWAYS_TRIED >= chance) continue;
      const value = -entropyWeight * (policy.scores[index] ?? 0);
      tried.push({ index, move: policy.options[index] ?? 0, weight: Math.max(chance, ALWAYS_TRIED), value });
    }
    if (tried.length < 2) return;

    const noiseOffset = below(random, NOISE_LENGTH);
    let weights = 0;
    let weighted = 0;
    for (const option of tried) {
      scratch.copy(position).move(option.move);
      policy.playOut(scratch, position.turn, 0.7, noiseOffset);
      option.value += reward(scratch, position.turn);
      weights += option.weight;
      weighted += option.weight * option.value;
    }
    const scoreGradients = new Array<number>(total).fill(0);
    for (const { index, weight, value } of tried)
      scoreGradients[index] = weight * (value - weighted / weights);

    // The playouts have overwritten the neural net's activations.
    policy.scoreOptions(position);
    const optimizer = position.phase === 'playing' ? this.cards : this.bids;
    optimizer.accumulate(scoreGradients, policy.contextSize);
    if (optimizer.pending === BATCH) optimizer.step(rate);
  }
}
