import { range } from '../../engine';
import { MAX_OPTIONS } from '../playout/options';
import * as op from './wasm';

export const FIRST_WIDTH = 48;
export const SECOND_WIDTH = 16;
const MAX_CONTEXT = 64;

/** Numbers the features. Each table crosses a few small whole numbers, and one cell of it is present at a time. */
export class FeatureSpace {
  size = 0;

  /** Gives the table's first feature. Its cells follow with the last number running fastest. */
  table(...sizes: readonly number[]): number {
    const start = this.size;
    this.size += sizes.reduce((cells, size) => cells * size, 1);
    return start;
  }
}

export interface NetShape {
  /** How many different features there are. */
  readonly features: number;
  readonly featuresPerOption: number;
}

/**
 * Scores the options of one decision. A feature is either present or not, so the first layer is a sum
 * of rows: those of the context, shared by all options, and those of the option. Two ReLU layers follow.
 */
export interface NeuralNet {
  readonly shape: NetShape;
  /** A row for each feature, then the parts that `weightOffsets` names. */
  readonly weights: Float32Array;
  readonly context: Int32Array;
  readonly optionFeatures: Int32Array;
  /** Each option's activations, which training reads. */
  readonly first: Float32Array;
  readonly second: Float32Array;
  /** Four parts for each option, which `scoreOf` adds up. */
  readonly scoreParts: Float32Array;
  readonly run: (contextSize: number, options: number) => void;
}

export function weightOffsets({ features }: NetShape): Record<'dense' | 'bias' | 'output' | 'end', number> {
  const dense = features * FIRST_WIDTH;
  const bias = dense + FIRST_WIDTH * SECOND_WIDTH;
  return { dense, bias, output: bias + SECOND_WIDTH, end: bias + 2 * SECOND_WIDTH };
}

/** Where each part of the memory starts, in bytes. The weights come first. */
type Layout = Record<
  'context' | 'optionFeatures' | 'shared' | 'first' | 'second' | 'scoreParts' | 'end',
  number
>;

function layoutOf(shape: NetShape): Layout {
  let free = weightOffsets(shape).end * 4;
  const take = (words: number): number => {
    const start = free;
    free += Math.ceil(words / 16) * 64;
    return start;
  };
  return {
    context: take(MAX_CONTEXT),
    optionFeatures: take(MAX_OPTIONS * shape.featuresPerOption),
    shared: take(FIRST_WIDTH),
    first: take(MAX_OPTIONS * FIRST_WIDTH),
    second: take(MAX_OPTIONS * SECOND_WIDTH),
    scoreParts: take(MAX_OPTIONS * 4),
    end: free,
  };
}

/** The forward pass, four floats at a time. */
function kernel(shape: NetShape, layout: Layout): op.WasmFunction {
  const { add, doWhile, get, int, isBelow, load, multiply, plus, set, store, times, ZEROS } = op;
  const [contextSize, options, option, cursor, limit, row, splat, sums] = [0, 1, 2, 3, 4, 5, 6, 7];
  const { dense, bias, output } = weightOffsets(shape);
  const wide = range(FIRST_WIDTH / 4);
  const narrow = range(SECOND_WIDTH / 4);
  const origin = int(0);
  const advance = (local: number, by: number): op.Code => set(local, plus(get(local), int(by)));
  const ofOption = (words: number): op.Code => times(get(option), int(words * 4));
  const active = (lane: number): op.Code => op.larger(get(sums + lane), ZEROS);
  const accumulate = (lane: number, value: op.Code): op.Code =>
    set(sums + lane, add(get(sums + lane), value));
  const forEachWord = (start: op.Code, words: op.Code, body: op.Code): op.Code => [
    set(cursor, start),
    set(limit, plus(get(cursor), times(words, int(4)))),
    doWhile([body, advance(cursor, 4)], isBelow(get(cursor), get(limit))),
  ];
  const addFeatureRow = (list: number): op.Code => [
    set(row, times(op.loadInt(get(cursor), list), int(FIRST_WIDTH * 4))),
    wide.map((lane) => accumulate(lane, load(get(row), lane * 16))),
  ];

  const firstLayer = [
    wide.map((lane) => set(sums + lane, load(origin, layout.shared + lane * 16))),
    forEachWord(
      ofOption(shape.featuresPerOption),
      int(shape.featuresPerOption),
      addFeatureRow(layout.optionFeatures),
    ),
    wide.map((lane) => store(ofOption(FIRST_WIDTH), layout.first + lane * 16, active(lane))),
  ];
  const secondLayer = [
    narrow.map((lane) => set(sums + lane, load(origin, bias * 4 + lane * 16))),
    set(row, int(dense * 4)),
    forEachWord(ofOption(FIRST_WIDTH), int(FIRST_WIDTH), [
      set(splat, op.loadSplat(get(cursor), layout.first)),
      narrow.map((lane) => accumulate(lane, multiply(get(splat), load(get(row), lane * 16)))),
      advance(row, SECOND_WIDTH * 4),
    ]),
    narrow.map((lane) => store(ofOption(SECOND_WIDTH), layout.second + lane * 16, active(lane))),
  ];
  const score = narrow
    .map((lane) => multiply(active(lane), load(origin, output * 4 + lane * 16)))
    .reduce(add);
  const body = [
    forEachWord(origin, get(contextSize), addFeatureRow(layout.context)),
    wide.map((lane) => store(origin, layout.shared + lane * 16, get(sums + lane))),
    doWhile(
      [firstLayer, secondLayer, store(ofOption(4), layout.scoreParts, score), advance(option, 1)],
      isBelow(get(option), get(options)),
    ),
  ];
  return { intParameters: 2, ints: 4, vectors: 1 + wide.length, body, memoryBytes: layout.end };
}

/** All its weights are zero. */
export function createNeuralNet(shape: NetShape): NeuralNet {
  const layout = layoutOf(shape);
  const { run, memory } = op.compile(kernel(shape, layout));
  return {
    shape,
    weights: new Float32Array(memory, 0, weightOffsets(shape).end),
    context: new Int32Array(memory, layout.context, MAX_CONTEXT),
    optionFeatures: new Int32Array(memory, layout.optionFeatures, MAX_OPTIONS * shape.featuresPerOption),
    first: new Float32Array(memory, layout.first, MAX_OPTIONS * FIRST_WIDTH),
    second: new Float32Array(memory, layout.second, MAX_OPTIONS * SECOND_WIDTH),
    scoreParts: new Float32Array(memory, layout.scoreParts, MAX_OPTIONS * 4),
    run,
  };
}

export function scoreOf({ scoreParts: parts }: NeuralNet, option: number): number {
  const start = option * 4;
  return (parts[start] ?? 0) + (parts[start + 1] ?? 0) + (parts[start + 2] ?? 0) + (parts[start + 3] ?? 0);
}

// Weights are kept as base64: for each block, a byte for its scale and a signed byte for each weight.
const BLOCK = SECOND_WIDTH;
const stepOf = (scale: number): number => 2 ** (scale / 8 - 24);

export function packWeights(weights: Float32Array): string {
  let bytes = '';
  for (let start = 0; start < weights.length; start += BLOCK) {
    const block = [...weights.subarray(start, start + BLOCK)];
    const largest = Math.max(...block.map(Math.abs));
    const scale = Math.max(0, Math.ceil((Math.log2(largest / 127) + 24) * 8));
    bytes += String.fromCharCode(scale, ...block.map((weight) => Math.round(weight / stepOf(scale)) + 128));
  }
  return btoa(bytes);
}

export function unpackWeights(packed: string, weights: Float32Array): void {
  const bytes = atob(packed);
  if (bytes.length !== (weights.length / BLOCK) * (BLOCK + 1)) {
    throw new Error('The weights do not fit the features. Run `npm run train`.');
  }
  for (let index = 0, at = 0; index < weights.length;) {
    const step = stepOf(bytes.charCodeAt(at++));
    for (let inBlock = 0; inBlock < BLOCK; inBlock++)
      weights[index++] = (bytes.charCodeAt(at++) - 128) * step;
  }
}
