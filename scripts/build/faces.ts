import { readFileSync } from 'node:fs';
import svgPath from 'svgpath';
import type { Plugin } from 'vite';
import type { Face } from '../../shared/protocol/faces.ts';
import { fromRoot } from '../machine/paths.ts';

type Point = readonly [x: number, y: number];

/** In the emoji's own square of 32 units. */
interface Portrait {
  readonly emoji: string;
  readonly eyes: readonly Point[];
  /** The middle and the width of what the round frame shows. */
  readonly frame: readonly [x: number, y: number, width: number];
  /** How far from its middle the emoji's own eye reaches. */
  readonly eyeReach?: number;
  /** An empty colour drops the shape, such as a grin that would suit only one mood. */
  readonly recolour?: Readonly<Record<string, string>>;
}

const pair = (left: number, right: number, y: number): Point[] => [
  [left, y],
  [right, y],
];

const PORTRAITS: Readonly<Record<Face, Portrait>> = {
  cow: {
    emoji: 'cow-face',
    eyes: pair(12, 20, 14),
    frame: [16, 14.5, 34],
    recolour: { '#d3d3d3': '#ffffff', '#636363': '#a56953' },
  },
  horse: { emoji: 'horse-face', eyes: [[12, 13.5]], frame: [14, 14.5, 29] },
  pig: { emoji: 'pig-face', eyes: pair(12, 20, 15), frame: [16, 16, 34] },
  sheep: { emoji: 'ram', eyes: [[6.5, 8.6]], frame: [9, 9.5, 18], recolour: { '#cdc4d6': '#ffffff' } },
  goat: { emoji: 'goat', eyes: [[6.5, 10.6]], frame: [8.5, 11, 17] },
  hen: { emoji: 'chicken', eyes: [[13.5, 16.5]], frame: [15.5, 14.5, 29] },
  chick: { emoji: 'front-facing-baby-chick', eyes: pair(12.5, 19.5, 10.2), frame: [16, 12.5, 22] },
  duck: { emoji: 'duck', eyes: [[10.5, 6.5]], frame: [8.7, 8, 17] },
  dog: { emoji: 'dog-face', eyes: pair(12.8, 19.2, 13.3), frame: [16, 16, 34] },
  cat: { emoji: 'cat-face', eyes: pair(12, 20, 18), frame: [16, 17, 33], recolour: { '#bb1d80': '' } },
  mouse: { emoji: 'mouse-face', eyes: pair(12, 20, 22), frame: [16, 17.5, 33] },
  hare: {
    emoji: 'rabbit-face',
    eyes: pair(12, 20, 18.3),
    frame: [16, 15.5, 31],
    recolour: { '#cdc4d6': '#ffffff' },
  },
  fox: { emoji: 'fox', eyes: pair(12, 19, 18.2), frame: [15.6, 15.5, 33] },
  bear: { emoji: 'bear', eyes: pair(12, 20, 16), frame: [16, 16.5, 34] },
  wolf: { emoji: 'wolf', eyes: pair(12, 20, 15.5), frame: [16, 15, 34] },
  moose: { emoji: 'moose', eyes: [[12, 18.5]], frame: [15, 15, 33] },
  reindeer: { emoji: 'deer', eyes: [[5.7, 9.4]], frame: [7.5, 8.5, 16], recolour: { '#f3ad61': '#b89b82' } },
  lemming: { emoji: 'hamster', eyes: pair(12, 20, 19.3), frame: [16, 16.5, 35] },
  owl: { emoji: 'owl', eyes: pair(10.5, 21.5, 9.5), frame: [16, 13, 30], eyeReach: 3 },
  frog: { emoji: 'frog', eyes: pair(9.5, 22.5, 8.5), frame: [16, 15.5, 34], eyeReach: 3.2 },
};

const MODULE = 'virtual:faces';
/** The side of a finished portrait. Whole numbers are then fine enough, and small to send. */
const SIDE = 240;

function isWithin(outline: string, [x, y]: Point, reach: number): boolean {
  let isInside = true;
  svgPath(outline).iterate((_, index, fromX, fromY) => {
    if (index > 0 && Math.hypot(fromX - x, fromY - y) > reach) isInside = false;
  });
  return isInside;
}

function drawPortrait(
  { eyes, frame: [x, y, width], eyeReach = 2.3, recolour }: Portrait,
  body: string,
): object {
  const scale = SIDE / width;
  const [left, top] = [x - width / 2, y - width / 2];
  const shapes = [...body.matchAll(/<path fill="(.*?)" d="(.*?)"/g)].map(([, fill = '', path = '']) => {
    // The page draws the eyes, which carry the mood.
    const outlines = svgPath(path)
      .abs()
      .toString()
      .split(/(?=M)/)
      .filter((outline) => !eyes.some((eye) => isWithin(outline, eye, eyeReach)));
    const placed = svgPath(outlines.join('')).unarc().translate(-left, -top).scale(scale).round(0).rel();
    return { fill: recolour?.[fill] ?? fill, path: placed.toString() };
  });
  return {
    shapes: shapes.filter(({ path, fill }) => path !== '' && fill !== ''),
    eyes: eyes.map(([across, down]) => [
      Math.round((across - left) * scale),
      Math.round((down - top) * scale),
    ]),
  };
}

/** Cuts the players' animals out of Microsoft's Fluent Emoji. The page imports them as `virtual:faces`. */
export function faces(): Plugin {
  return {
    name: 'faces',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const { icons } = JSON.parse(
        readFileSync(fromRoot('node_modules/@iconify-json/fluent-emoji-flat/icons.json'), 'utf8'),
      );
      const drawn = Object.entries(PORTRAITS).map(([face, portrait]) => [
        face,
        drawPortrait(portrait, icons[portrait.emoji].body),
      ]);
      return `export default ${JSON.stringify(Object.fromEntries(drawn))};`;
    },
  };
}
