export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where a pointer was, and when, in milliseconds. */
export interface Sample extends Point {
  readonly at: number;
}

export type Box = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;

/** A flick is judged by its end, so a card that is stopped before it is let go stays. */
const FLICK_MS = 120;
const FLICK_PX_PER_MS = 0.5;
const FLICK_PX = 40;
/** The cosine of how far a flick may be off its aim: about 45°. */
const FLICK_AIM = 0.7;
const UP: Point = { x: 0, y: -1 };

export const between = (from: Point, to: Point): Point => ({ x: to.x - from.x, y: to.y - from.y });
export const lengthOf = ({ x, y }: Point): number => Math.hypot(x, y);
const along = (move: Point, aim: Point): number => (move.x * aim.x + move.y * aim.y) / lengthOf(aim);

export function nearestIn(box: Box, { x, y }: Point): Point {
  return { x: Math.min(box.right, Math.max(box.left, x)), y: Math.min(box.bottom, Math.max(box.top, y)) };
}

export function isOver(table: readonly Box[], point: Point): boolean {
  return table.some((box) => lengthOf(between(point, nearestIn(box, point))) === 0);
}

/** Whether a card that took this path was let go over the table, or flicked upwards or towards it. */
export function reachesTable(path: readonly Sample[], table: readonly Box[]): boolean {
  const [start, end] = [path[0], path.at(-1)];
  if (!start || !end) return false;
  if (isOver(table, end)) return true;

  const recent = path.find(({ at }) => end.at - at <= FLICK_MS) ?? end;
  const [whole, last] = [between(start, end), between(recent, end)];
  return [UP, ...table.map((box) => between(start, nearestIn(box, start)))].some(
    (aim) =>
      along(whole, aim) >= Math.max(FLICK_PX, FLICK_AIM * lengthOf(whole)) &&
      along(last, aim) > FLICK_PX_PER_MS * (end.at - recent.at),
  );
}
