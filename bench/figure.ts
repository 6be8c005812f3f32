export interface Effort {
  /** How many times to repeat a measurement that takes a second or so. */
  readonly repetitions: number;
}

export interface Figure {
  /** The figure's name in the JSON line. */
  readonly key: string;
  readonly title: string;
  readonly unit: 'ms' | 'kB' | 'MB' | 'frames' | '%';
  readonly measured: number;
  /** With a floor, the figure is the ratio of `measured` to it. */
  readonly floor?: { readonly title: string; readonly value: number };
  /** The most that the figure may be. */
  readonly target: number;
}

export function valueOf({ measured, floor }: Figure): number {
  return floor ? measured / floor.value : measured;
}

export function median(samples: readonly number[]): number {
  const sorted = [...samples].sort((one, other) => one - other);
  const lower = sorted[Math.floor((sorted.length - 1) / 2)];
  const upper = sorted[Math.floor(sorted.length / 2)];
  if (lower === undefined || upper === undefined) throw new Error('Nothing was measured');
  return (lower + upper) / 2;
}
