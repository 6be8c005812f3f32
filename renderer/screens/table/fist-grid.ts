import { range } from '../../../shared/engine';
import type { Size } from '../../components/use-em-size';

export interface FistGrid {
  readonly columns: number;
  /** The font size of a hand, in em. */
  readonly fist: number;
  /** The numeral stands over the fingers, and not beside them. */
  readonly isStacked: boolean;
}

const NAME: Size = { width: 6, height: 2.7 };
const LARGEST_FIST = 6;
/** A pair of hands and its numeral, in the hand's own em. */
const STACKED: Size = { width: 1.45, height: 2 };
const BESIDE: Size = { width: 2.3, height: 1.4 };

/** The grid that gives the largest fists in the room, which is measured in em. */
export function fistGrid(players: number, room: Size): FistGrid {
  const mostColumns = Math.max(1, Math.min(players, Math.floor(room.width / NAME.width)));
  const grids = range(mostColumns).flatMap((fewer) => {
    const columns = mostColumns - fewer;
    const [width, height] = [room.width / columns, room.height / Math.ceil(players / columns) - NAME.height];
    return [STACKED, BESIDE].map((shape) => ({
      columns,
      fist: Math.max(1, Math.min(LARGEST_FIST, width / shape.width, height / shape.height)),
      isStacked: shape === STACKED,
    }));
  });
  return grids.reduce((best, each) => (each.fist > best.fist ? each : best));
}
