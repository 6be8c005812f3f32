import { valueOf, type Figure } from './figure';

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
