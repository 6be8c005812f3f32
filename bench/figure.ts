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
  /** The same thing measured with no game in it. Where there is one, the figure is the ratio of `measured` to it. */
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

const digits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** A figure that is not a number is missed too. */
function isMet(figure: Figure): boolean {
  return valueOf(figure) <= figure.target;
}

export function describe(figure: Figure): string {
  const { key, title, unit, measured, floor, target } = figure;
  const scale = floor ? '×' : ` ${unit}`;
  const row = (label: string, value: number): string =>
    `${digits.format(value).padStart(10)} ${unit}  ${label}`;
  return [
    `${key}: ${digits.format(valueOf(figure))}${scale} (target ${target}${scale}) ${isMet(figure) ? 'met' : 'MISSED'}`,
    row(title, measured),
    ...(floor ? [row(floor.title, floor.value)] : []),
  ].join('\n');
}

export function verdict(figures: readonly Figure[], unmeasured: readonly string[]): string {
  const missed = figures.filter((figure) => !isMet(figure)).map(({ key }) => key);
  return [
    `${figures.length - missed.length} of ${figures.length} targets are met.`,
    ...(missed.length > 0 ? [`MISSED: ${missed.join(', ')}.`] : []),
    ...(unmeasured.length > 0 ? [`Not measured: ${unmeasured.join(', ')}.`] : []),
  ].join(' ');
}
