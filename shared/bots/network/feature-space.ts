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

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** 0 in a round without trump, 1 for a side suit, 2 for trump. */
export function suitKind(suit: number, trump: number): number {
  return trump > 3 ? 0 : suit === trump ? 2 : 1;
}
