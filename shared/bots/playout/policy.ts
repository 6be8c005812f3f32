import { BID_SHAPE, describeBids } from '../neural-net/bid-features';
import { CARD_SHAPE, describeCards } from '../neural-net/card-features';
import { createNeuralNet, scoreOf, unpackWeights, type NeuralNet } from '../neural-net/neural-net';
import weights from '../neural-net/weights.json' with { type: 'json' };
import { seededRandom } from '../random';
import { foreheadChance } from './estimates';
import { listOptions, MAX_OPTIONS } from './options';
import type { Position } from './position';

/** Log-odds of bidding 1 in a forehead round, for each unit of chance above a half. */
const FOREHEAD_SHARPNESS = 16;

/** Adding Gumbel noise to scores and taking the best draws from their softmax. */
export const NOISE_LENGTH = 4096;
const random = seededRandom(1);
const GUMBEL = Float32Array.from({ length: NOISE_LENGTH }, () => -Math.log(-Math.log(random())));

/** The learned player. It reads only what the seat on turn can know, and its buffers hold the latest decision. */
export class Policy {
  readonly bidNet = createNeuralNet(BID_SHAPE);
  readonly cardNet = createNeuralNet(CARD_SHAPE);
  readonly options = new Int32Array(MAX_OPTIONS);
  /** Log-odds. */
  readonly scores = new Float64Array(MAX_OPTIONS);
  readonly chances = new Float64Array(MAX_OPTIONS);
  contextSize = 0;
  /** Counts the decisions scored: a measure of work that is the same on every machine. */
  work = 0;

  netFor(position: Position): NeuralNet {
    return position.phase === 'playing' ? this.cardNet : this.bidNet;
  }

  /** Fills `options` and `scores`, and gives their number. */
  scoreOptions(position: Position): number {
    const { options, scores } = this;
    const total = listOptions(position, options);
    scores[0] = 0;
    if (total === 1) return total;
    this.work++;
    if (position.setup.forehead) {
      scores[1] = (foreheadChance(position) - 0.5) * FOREHEAD_SHARPNESS;
      return total;
    }
    const net = this.netFor(position);
    this.contextSize =
      position.phase === 'playing'
        ? describeCards(position, options, total, net)
        : describeBids(position, options, total, net);
    net.run(this.contextSize, total);
    for (let index = 0; index < total; index++) scores[index] = scoreOf(net, index);
    return total;
  }

  /** Fills `chances` with the softmax of the latest scores. */
  softmax(total: number, temperature: number): void {
    const { scores, chances } = this;
    let best = -Infinity;
    let sum = 0;
    for (let index = 0; index < total; index++) best = Math.max(best, scores[index] ?? 0);
    for (let index = 0; index < total; index++)
      sum += chances[index] = Math.exp(((scores[index] ?? 0) - best) / temperature);
    for (let index = 0; index < total; index++) chances[index] = (chances[index] ?? 0) / sum;
  }

  /** The same `noiseOffset` gives the same noise, so that playouts of different options can be compared. */
  pick(position: Position, temperature: number, noiseOffset: number): number {
    const total = this.scoreOptions(position);
    const start =
      noiseOffset + position.tricksLeft * 211 + position.turn * 499 + (position.phase === 'playing' ? 0 : 64);
    let best = 0;
    let bestScore = -Infinity;
    for (let index = 0; index < total; index++) {
      const option = this.options[index] ?? 0;
      const score =
        (this.scores[index] ?? 0) + temperature * (GUMBEL[(start + option) & (NOISE_LENGTH - 1)] ?? 0);
      if (score > bestScore) {
        best = option;
        bestScore = score;
      }
    }
    return best;
  }

  /** Plays to the end of the round. `seat` makes its best moves, and the others' scores get noise scaled by `temperature`. */
  playOut(position: Position, seat: number, temperature: number, noiseOffset: number): void {
    while (position.tricksLeft > 0)
      position.move(this.pick(position, position.turn === seat ? 0 : temperature, noiseOffset));
  }
}

let trained: Policy | undefined;

/** Built on first use, so that a table without bots never pays for it. */
export function trainedPolicy(): Policy {
  if (trained) return trained;
  const fresh = new Policy();
  unpackWeights(weights.bids, fresh.bidNet.weights);
  unpackWeights(weights.cards, fresh.cardNet.weights);
  return (trained = fresh);
}
