import type { Area } from './placement';

/** What is used of Electron's `Display`. */
export interface Output {
  readonly id: number;
  readonly bounds: Area;
  readonly workArea: Area;
  /** Known on Windows and macOS. Under X11 it is false for a laptop's own screen too. */
  readonly internal: boolean;
}

/** One picture, which several outputs may show. Its areas are those of the smallest, which all of them show. */
export interface Screen extends Output {
  readonly outputs: readonly Output[];
}

/** Ids of outputs that hint at which screen is the laptop's. */
export interface LaptopClues {
  /** The last one that was connected alone. Whatever came after it was plugged in. */
  readonly alone: number | undefined;
  readonly primary: number;
}

const sizeOf = ({ width, height }: Area): number => width * height;

function overlap(one: Area, other: Area): number {
  const width = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const height = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(0, width) * Math.max(0, height);
}

/** X11 lists a mirror as two outputs that overlap. Neighbours of unlike scale may overlap by a sliver. */
export function screensOf(outputs: readonly Output[]): Screen[] {
  const screens: (Output & { outputs: Output[] })[] = [];
  for (const output of [...outputs].sort((one, other) => sizeOf(one.bounds) - sizeOf(other.bounds))) {
    const { id, bounds, workArea, internal } = output;
    const mirrored = screens.find((screen) => overlap(screen.bounds, bounds) > sizeOf(screen.bounds) / 10);
    if (mirrored) mirrored.outputs.push(output);
    else screens.push({ id, bounds, workArea, internal, outputs: [output] });
  }
  return screens;
}

export function screenWith(screens: readonly Screen[], outputId: number | undefined): Screen | undefined {
  return screens.find(({ outputs }) => outputs.some(({ id }) => id === outputId));
}

/** The screen that shows most of a window. */
export function screenUnder(screens: readonly Screen[], window: Area): Screen | undefined {
  const shown = ({ outputs }: Screen): number =>
    Math.max(...outputs.map(({ bounds }) => overlap(bounds, window)));
  return [...screens].sort((one, other) => shown(other) - shown(one))[0];
}

/** `isGuess` when only the primary screen speaks for it, which a TV can be too. */
export function findLaptop(
  screens: readonly Screen[],
  { alone, primary }: LaptopClues,
): { readonly laptop: Screen | undefined; readonly isGuess: boolean } {
  const known =
    screens.find(({ outputs }) => outputs.some(({ internal }) => internal)) ?? screenWith(screens, alone);
  return { laptop: known ?? screenWith(screens, primary), isGuess: !known };
}
