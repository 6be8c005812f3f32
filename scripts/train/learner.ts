import { FIRST_WIDTH, SECOND_WIDTH, weightOffsets, type Network } from '../../shared/bots/network/network';
import type { Random } from '../../shared/bots/random';

const [MOMENTUM, VARIANCE_DECAY, WEIGHT_DECAY] = [0.9, 0.998, 0.01];

export function randomiseWeights({ weights, shape }: Network, random: Random): void {
  const { dense, bias, output } = weightOffsets(shape);
  for (let index = 0; index < weights.length; index++) {
    const reach = index < dense ? 0.08 : index < bias ? 0.3 : index < output ? 0 : 0.4;
    weights[index] = (2 * random() - 1) * reach;
  }
}

/** Gradient ascent on one network, by backpropagation and AdamW. */
export class Learner {
  readonly gradient: Float32Array;
  private readonly mean: Float32Array;
  private readonly variance: Float32Array;
  private readonly offsets: ReturnType<typeof weightOffsets>;
  private readonly firstPull = new Float32Array(FIRST_WIDTH);
  private readonly contextPull = new Float32Array(FIRST_WIDTH);
  private readonly secondPull = new Float32Array(SECOND_WIDTH);
  private readonly activeSecond = new Int32Array(SECOND_WIDTH);
  private steps = 0;
  /** Decisions since the last step. */
  pending = 0;

  constructor(private readonly network: Network) {
    this.gradient = new Float32Array(network.weights.length);
    this.mean = new Float32Array(network.weights.length);
    this.variance = new Float32Array(network.weights.length);
    this.offsets = weightOffsets(network.shape);
  }

  /** Adds the gradient of Σ pull × score, for the decision that the network ran last. */
  learn(pulls: readonly number[], contextSize: number): void {
    const { context, optionFeatures, shape } = this.network;
    this.contextPull.fill(0);
    for (let option = 0; option < pulls.length; option++) {
      if (pulls[option] === 0) continue;
      this.pullFirstLayer(option, this.pullSecondLayer(option, pulls[option] ?? 0));
      for (let index = 0; index < shape.featuresPerOption; index++) {
        this.addToRow(optionFeatures[option * shape.featuresPerOption + index] ?? 0, this.firstPull);
      }
    }
    for (let index = 0; index < contextSize; index++) this.addToRow(context[index] ?? 0, this.contextPull);
    this.pending++;
  }

  step(rate: number): void {
    const { gradient, mean, variance } = this;
    const { weights } = this.network;
    const pace = (rate * Math.sqrt(1 - VARIANCE_DECAY ** ++this.steps)) / (1 - MOMENTUM ** this.steps);
    // The large epsilon keeps a rare feature from leaping on the little that is known of it.
    const epsilon = 0.05;
    for (let index = 0; index < weights.length; index++) {
      // The tiny term keeps the averages of unused features clear of slow denormal numbers.
      const slope = (gradient[index] ?? 0) + 1e-12;
      const drift = (mean[index] = MOMENTUM * (mean[index] ?? 0) + (1 - MOMENTUM) * slope);
      const spread = (variance[index] =
        VARIANCE_DECAY * (variance[index] ?? 0) + (1 - VARIANCE_DECAY) * slope * slope);
      weights[index] =
        (weights[index] ?? 0) * (1 - rate * WEIGHT_DECAY) + (pace * drift) / (Math.sqrt(spread) + epsilon);
    }
    gradient.fill(0);
    this.pending = 0;
  }

  /** Gives the number of active units. */
  private pullSecondLayer(option: number, pull: number): number {
    const { gradient, offsets } = this;
    const { weights, second } = this.network;
    let active = 0;
    for (let unit = 0; unit < SECOND_WIDTH; unit++) {
      const activation = second[option * SECOND_WIDTH + unit] ?? 0;
      if (activation <= 0) continue;
      const unitPull = pull * (weights[offsets.output + unit] ?? 0);
      gradient[offsets.output + unit] = (gradient[offsets.output + unit] ?? 0) + pull * activation;
      gradient[offsets.bias + unit] = (gradient[offsets.bias + unit] ?? 0) + unitPull;
      this.secondPull[active] = unitPull;
      this.activeSecond[active++] = unit;
    }
    return active;
  }

  private pullFirstLayer(option: number, active: number): void {
    const { gradient, secondPull, activeSecond, contextPull } = this;
    const { weights, first } = this.network;
    for (let unit = 0; unit < FIRST_WIDTH; unit++) {
      const activation = first[option * FIRST_WIDTH + unit] ?? 0;
      const row = this.offsets.dense + unit * SECOND_WIDTH;
      let unitPull = 0;
      for (let index = 0; activation > 0 && index < active; index++) {
        const weight = row + (activeSecond[index] ?? 0);
        const pull = secondPull[index] ?? 0;
        unitPull += pull * (weights[weight] ?? 0);
        gradient[weight] = (gradient[weight] ?? 0) + pull * activation;
      }
      this.firstPull[unit] = unitPull;
      contextPull[unit] = (contextPull[unit] ?? 0) + unitPull;
    }
  }

  private addToRow(feature: number, pull: Float32Array): void {
    const { gradient } = this;
    for (let unit = 0, index = feature * FIRST_WIDTH; unit < FIRST_WIDTH; unit++, index++) {
      gradient[index] = (gradient[index] ?? 0) + (pull[unit] ?? 0);
    }
  }
}
