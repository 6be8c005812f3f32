import { SECOND_WIDTH } from './network';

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
