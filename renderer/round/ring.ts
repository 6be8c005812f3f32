// Lays things of one kind, such as the cards of a trick, in a ring in the middle of the table.
import { at, range } from '../../shared/engine';
import type { Size } from '../components/use-em-size';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** `x` and `y` are its centre. */
export type Box = Point & Size;

export interface RingDemands {
  /** Each thing's size at scale 1. */
  readonly shapes: readonly Size[];
  /** How far two things must be apart in one direction or the other, as a share of their size. */
  readonly apart: Point;
  readonly largestScale: number;
  /** What must stay free in the centre. */
  readonly hole?: Size;
}

const SHRINK = 0.97;
const SMALLEST_SCALE = 8;

function spanned(values: readonly number[]): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return values.map((value) => (most - least < 0.01 ? 0 : (2 * (value - least)) / (most - least) - 1));
}

/** Directions from the centre, from −1 to 1 and clockwise. The first `atBottom` of them share the bottom. */
export function directionsOf(count: number, atBottom: number): Point[] {
  // Two or four in a square would look like a grid.
  const twist = count === 2 || count === 4 ? 0.16 : 0;
  const angles = range(count).map((index) => (2 * Math.PI * (index - (atBottom - 1) / 2)) / count + twist);
  // A power below 1 moves things from a circle towards the corners, where there is more space.
  const power = { x: atBottom % 2 === 0 ? 1.15 : 0.8, y: 0.6 };
  const squared = (value: number, by: number): number => Math.sign(value) * Math.abs(value) ** by;
  const xs = angles.map((angle) => squared(-Math.sin(angle), power.x));
  const ys = angles.map((angle) => squared(Math.cos(angle), power.y));
  const [across, down] = count > 2 ? [spanned(xs), spanned(ys)] : [xs, ys];
  return across.map((x, index) => ({ x, y: at(down, index) }));
}

function areApart(a: Box, b: Box, apart: Point): boolean {
  return (
    Math.abs(a.x - b.x) >= (apart.x * (a.width + b.width)) / 2 ||
    Math.abs(a.y - b.y) >= (apart.y * (a.height + b.height)) / 2
  );
}

/** The things as large as the area allows, and then gathered as closely as they may lie. */
export function layRing(
  directions: readonly Point[],
  area: Box,
  { shapes, apart, largestScale, hole }: RingDemands,
): { scale: number; boxes: Box[] } {
  const lay = (scale: number, radius: number): Box[] =>
    directions.map(({ x, y }, index) => {
      const [width, height] = [at(shapes, index).width * scale, at(shapes, index).height * scale];
      return {
        x: area.x + x * Math.min(radius * width * apart.x, (area.width - width) / 2),
        y: area.y + y * Math.min(radius * height * apart.y, (area.height - height) / 2),
        width,
        height,
      };
    });
  const isClear = (boxes: readonly Box[]): boolean =>
    boxes.every(
      (box, index) =>
        box.width <= area.width &&
        box.height <= area.height &&
        (!hole || areApart(box, { ...area, ...hole }, { x: 1, y: 1 })) &&
        boxes.slice(0, index).every((other) => areApart(box, other, apart)),
    );

  let scale = largestScale;
  while (scale > SMALLEST_SCALE && !isClear(lay(scale, Infinity))) scale *= SHRINK;
  const radius = range(50)
    .map((step) => 0.5 + step * 0.05)
    .find((each) => isClear(lay(scale, each)));
  return { scale, boxes: lay(scale, radius ?? Infinity) };
}
