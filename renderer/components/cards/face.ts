import type { Rank } from '../../../shared/engine';

/** A suit symbol on a card whose centre is 0, 0 and whose size is 100 by 140. */
type Pip = readonly [x: number, y: number];

const SIDE = 12.5;
const END = 43;
const pair = (y: number): Pip[] => [
  [-SIDE, y],
  [SIDE, y],
];
const CORNERS = [...pair(-END), ...pair(END)];
const SIX = [...CORNERS, ...pair(0)];
const EIGHT = [...CORNERS, ...pair(-END / 3), ...pair(END / 3)];

const PIPS: Readonly<Partial<Record<Rank, readonly Pip[]>>> = {
  2: [
    [0, -END],
    [0, END],
  ],
  3: [
    [0, -END],
    [0, 0],
    [0, END],
  ],
  4: CORNERS,
  5: [...CORNERS, [0, 0]],
  6: SIX,
  7: [...SIX, [0, -END / 2]],
  8: [...SIX, [0, -END / 2], [0, END / 2]],
  9: [...EIGHT, [0, 0]],
  T: [...EIGHT, [0, (-2 * END) / 3], [0, (2 * END) / 3]],
};

/** One SVG transform for each pip. An ace, and a picture card without its figure, get one large pip. */
export function pipTransforms(rank: Rank): string[] {
  const pips = PIPS[rank];
  if (!pips) return ['scale(2.6)'];
  const size = pips.length > 8 ? 0.94 : pips.length > 3 ? 1.02 : 1.4;
  return pips.map(([x, y]) => `translate(${x} ${y.toFixed(1)}) scale(${size} ${y > 0 ? -size : size})`);
}

/** Where the corner's rank and suit stand. Beside pips the suit is small and far out, so that nobody counts it. */
export function cornerOf(rank: Rank): { readonly x: number; readonly suitScale: number } {
  return PIPS[rank] ? { x: -37.5, suitScale: 0.62 } : { x: -35, suitScale: 1 };
}

/** The letters are those of the ace, king, queen and jack, as in `'A K Q J'`. */
export function cornerIndex(rank: Rank, letters: string): string {
  if (rank === 'T') return '10';
  return letters.split(' ')['AKQJ'.indexOf(rank)] ?? rank;
}
