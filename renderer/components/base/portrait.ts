import portraits from 'virtual:faces';
import { faceOf, type Mood } from '../../../shared/protocol';
import { coloursOf, type Profile } from './player-colours';

export type { Mood } from '../../../shared/protocol';

/** Lines have round ends. */
export interface Stroke {
  readonly path: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
}

/** A portrait is drawn in a square with this side, and cut to the circle within it. */
export const PORTRAIT_SIDE = 240;
const DARK = '#1f1a17';

/** A circle as an SVG path. */
export function circle(x: number, y: number, radius: number): string {
  const half = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0`;
}

export const PORTRAIT_FRAME = circle(120, 120, 120);

function line(path: string, width = 9): Stroke {
  return { path, stroke: DARK, width };
}

/** `inward` is 1 where the nose is to the right of the eye, -1 where it is to the left, and 0 in a profile. */
const EYES: Readonly<Record<Mood, (x: number, y: number, inward: number) => Stroke[]>> = {
  calm: (x, y) => [line(`M${x} ${y - 4}v8`, 18), { path: circle(x + 2, y - 5, 3.5), fill: '#fff' }],
  pleased: (x, y, inward) => [
    { path: circle(x - 17 * inward, y + 23, 12), fill: '#ff5d7ab3' },
    line(`M${x - 14} ${y + 5}q14-26 28 0`, 10),
  ],
  worried: (x, y, inward) => [
    { path: circle(x, y, 19), fill: '#fff', stroke: DARK, width: 3 },
    { path: circle(x + 2 * inward, y + 2, 7), fill: DARK },
    line(inward ? `M${x - 19 * inward} ${y - 24}l${30 * inward}-13` : `M${x - 15} ${y - 29}q15-13 30 0`, 8),
  ],
  beaten: (x, y) => [line(`M${x - 12} ${y - 12}l24 24m0-24-24 24`, 10)],
};

const SPARKLE = 'q3 21 24 24-21 3-24 24-3-21-24-24 21-3 24-24z';
/** Large and of unlike shapes, so that a mood is read from the sofa, where the eyes are small. */
const SIGNS: Readonly<Record<Mood, readonly Stroke[]>> = {
  calm: [],
  pleased: [{ path: `M192 44${SPARKLE}`, fill: '#ffe14d', stroke: DARK, width: 4 }],
  worried: [
    {
      path: 'M192 48q22 32 22 46a22 22 0 0 1-44 0q0-14 22-46z',
      fill: '#bfe9ff',
      stroke: '#155a9c',
      width: 5,
    },
  ],
  beaten: [
    {
      path: 'M141 37l58 38a12 12 0 0 1-16 25l-58-38a12 12 0 0 1 16-25z',
      fill: '#fff1dc',
      stroke: DARK,
      width: 4,
    },
    { path: 'M160 50l20 13-16 25-20-13z', fill: '#dcb488' },
  ],
};

/** A player's animal on their colour, as strokes from the back to the front, for the page and the paper alike. */
export function portraitOf(player: Profile, mood: Mood = 'calm'): Stroke[] {
  const { shapes = [], eyes = [] } = portraits[faceOf(player)] ?? {};
  const { colour, ink } = coloursOf(player);
  return [
    { path: PORTRAIT_FRAME, fill: colour },
    // An outline keeps a ginger cat apart from an orange ground.
    { path: shapes.map(({ path }) => path).join(''), stroke: ink, width: 7 },
    ...shapes,
    ...eyes.flatMap(([x, y], index) => EYES[mood](x, y, eyes.length - 1 - 2 * index)),
    { path: PORTRAIT_FRAME, stroke: colour, width: 14 },
    ...SIGNS[mood],
  ];
}
