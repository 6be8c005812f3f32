import {
  FIRST_WIDTH,
  SECOND_WIDTH,
  weightOffsets,
  type NeuralNet,
} from '../../shared/bots/neural-net/neural-net';
import type { Random } from '../../shared/bots/random';

const [MOMENTUM, VARIANCE_DECAY, WEIGHT_DECAY] = [0.9, 0.998, 0.01];

export function randomiseWeights({ weights, shape }: NeuralNet, random: Random): void {
  const { dense, bias, output } = weightOffsets(shape);
  for (let index = 0; index < weights.length; index++) {
    const reach = index < dense ? 0.08 : index < bias ? 0.3 : index < output ? 0 : 0.4;
    weights[index] = (2 * random() - 1) * reach;
  }
}

/** Gradient ascent on one neural net, by backpropagation and AdamW. */
export class Optimizer {
  readonly gradient: Float32Array;
  private readonly mean: Float32Array;
  private readonly variance: Float32Array;
  private readonly offsets: ReturnType<typeof weightOffsets>;
  private readonly firstGradient = new Float32Array(FIRST_WIDTH);
  private readonly contextGradient = new Float32Array(FIRST_WIDTH);
  private readonly secondGradient = new Float32Array(SECOND_WIDTH);
  private readonly activeSecond = new Int32Array(SECOND_WIDTH);
  private steps = 0;
  /** Decisions since the last step. */
  pending = 0;

  constructor(private readonly net: NeuralNet) {
    this.gradient = new Float32Array(net.weights.length);
    this.mean = new Float32Array(net.weights.length);
    this.variance = new Float32Array(net.weights.length);
    this.offsets = weightOffsets(net.shape);
  }

  /** Adds the gradient of Σ scoreGradient × score, for the decision that the neural net ran last. */
  accumulate(scoreGradients: readonly number[], contextSize: number): void {
    const { context, optionFeatures, shape } = this.net;
    this.contextGradient.fill(0);
    for (let option = 0; option < scoreGradients.length; option++) {
      if (scoreGradients[option] === 0) continue;
      this.backpropFirstLayer(option, this.backpropSecondLayer(option, scoreGradients[option] ?? 0));
      for (let index = 0; index < shape.featuresPerOption; index++) {
        this.addToRow(optionFeatures[option * shape.featuresPerOption + index] ?? 0, this.firstGradient);
      }
    }
    for (let index = 0; index < contextSize; index++)
      this.addToRow(context[index] ?? 0, this.contextGradient);
    this.pending++;
  }

  step(rate: number): void {
    const { gradient, mean, variance } = this;
    const { weights } = this.net;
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
  private backpropSecondLayer(option: number, upstream: number): number {
    const { gradient, offsets } = this;
    const { weights, second } = this.net;
    let active = 0;
    for (let unit = 0; unit < SECOND_WIDTH; unit++) {
      const activation = second[option * SECOND_WIDTH + unit] ?? 0;
      if (activation <= 0) continue;
      const unitGradient = upstream * (weights[offsets.output + unit] ?? 0);
      gradient[offsets.output + unit] = (gradient[offsets.output + unit] ?? 0) + upstream * activation;
      gradient[offsets.bias + unit] = (gradient[offsets.bias + unit] ?? 0) + unitGradient;
      this.secondGradient[active] = unitGradient;
      this.activeSecond[active++] = unit;
    }
    return active;
  }

  private backpropFirstLayer(option: number, active: number): void {
    const { gradient, secondGradient, activeSecond, contextGradient } = this;
    const { weights, first } = this.net;
    for (let unit = 0; unit < FIRST_WIDTH; unit++) {
      const activation = first[option * FIRST_WIDTH + unit] ?? 0;
      const row = this.offsets.dense + unit * SECOND_WIDTH;
      let unitGradient = 0;
      for (let index = 0; activation > 0 && index < active; index++) {
        const weight = row + (activeSecond[index] ?? 0);
        const upstream = secondGradient[index] ?? 0;
        unitGradient += upstream * (weights[weight] ?? 0);
        gradient[weight] = (gradient[weight] ?? 0) + upstream * activation;
      }
      this.firstGradient[unit] = unitGradient;
      contextGradient[unit] = (contextGradient[unit] ?? 0) + unitGradient;
    }
  }

  private addToRow(feature: number, upstream: Float32Array): void {
    const { gradient } = this;
    for (let unit = 0, index = feature * FIRST_WIDTH; unit < FIRST_WIDTH; unit++, index++) {
      gradient[index] = (gradient[index] ?? 0) + (upstream[unit] ?? 0);
    }
  }
}
