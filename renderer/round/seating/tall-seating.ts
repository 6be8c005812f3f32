import { MAX_PLAYERS_WITH_MARKERS, range } from '../../../shared/engine';
import { CARD, GAP, PLATE_HEIGHT, TAB_HEIGHT, type Seating } from './seating';

const STAGE = { width: 25, height: 50 };
/** The round and the trump go above the seats, and the QR code and the buttons below. */
const FIRST_ROW = { belowTrump: 6.2, belowMarkers: 11.6 };
const LAST_ROW_ENDS = 44.6;
const COLUMN = 6.4;
const COLUMN_WIDTH = 12.2;

/** For an upright screen: half of the seats curve over the trick, and the other half under it. */
export function tallSeating(players: number): Seating {
  const [above, below] = [Math.ceil(players / 2), Math.floor(players / 2)];
  const scale = players <= 5 ? 1 : players <= 8 ? 0.8 : 0.68;
  const cardScale = players <= 4 ? 1.2 : players <= 6 ? 1.1 : 0.9;
  const rowHeight = (PLATE_HEIGHT + TAB_HEIGHT + GAP) * scale;
  const top = players <= MAX_PLAYERS_WITH_MARKERS ? FIRST_ROW.belowMarkers : FIRST_ROW.belowTrump;
  const feltStarts = top + Math.ceil(above / 2) * rowHeight;
  const feltEnds = LAST_ROW_ENDS - Math.ceil(below / 2) * rowHeight;
  const middleY = (feltStarts + feltEnds) / 2;

  /** `sign` is 1 below the trick, where clockwise runs from right to left, and −1 above it. */
  const arch = (seats: number, edge: number, sign: number): Seating['seats'] =>
    range(seats).map((seat) => {
      const offset = sign * ((seats - 1) / 2 - seat);
      const rowsFromEdge = Math.floor(Math.abs(offset));
      const rowMiddle = edge - sign * (rowsFromEdge + 0.5) * rowHeight;
      return {
        plate: { x: Math.sign(offset) * COLUMN, y: rowMiddle + (TAB_HEIGHT * scale) / 2 },
        card: {
          x: offset * (CARD.width * cardScale + 3 * GAP),
          y: middleY + (sign * (CARD.height * cardScale + GAP)) / 2,
        },
      };
    });

  return {
    stage: STAGE,
    scale,
    cardScale,
    plateWidth: COLUMN_WIDTH / scale,
    seats: [...arch(below, LAST_ROW_ENDS, 1), ...arch(above, top, -1)],
    middle: { y: middleY, width: 21, height: feltEnds - feltStarts },
  };
}
