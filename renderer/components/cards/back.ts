import { range } from '../../../shared/engine';

type Point = readonly [x: number, y: number];

const outline = (corners: readonly Point[]): string => `M${corners.join(' ')}Z`;
const stitch = (x: number, y: number): Point[] => [
  [x, y - 2.5],
  [x + 2.5, y],
  [x, y + 2.5],
  [x - 2.5, y],
];
const petal = (side: number): Point[] => [
  [side * 1.2, -3],
  [side * 1.2, -15],
  [side * 11, -25],
  [side * 11, -13],
];
const row = (y: number, count: number): Point[][] =>
  range(count).map((index) => stitch((index - (count - 1) / 2) * 10, y));

/** One arm of the eight-pointed Selbu rose, and its four quarter turns. */
const ARM = [petal(1), petal(-1), stitch(0, -26), stitch(20, -20)];
const TURNS: readonly Point[] = [
  [1.2, 0],
  [0, 1.2],
  [-1.2, 0],
  [0, -1.2],
];
const ROSE = TURNS.flatMap(([cos, sin]) =>
  ARM.map((shape) => shape.map(([x, y]): Point => [x * cos - y * sin, x * sin + y * cos])),
);
const BANDS = [1, -1].flatMap((side) => [...row(side * 55, 7), ...row(side * 47, 6)]);
export const KNITTING = [...ROSE, ...BANDS].map(outline).join('');
export const FRAME =
  'M-38-60.5H38q2.5 0 2.5 2.5V58q0 2.5-2.5 2.5H-38q-2.5 0-2.5-2.5V-58q0-2.5 2.5-2.5ZM-40.5-41h81M-40.5 41h81';
