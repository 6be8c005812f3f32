import type { CSSProperties } from 'vue';
import { at } from '../../../shared/engine';
import { SMALL_CARD } from '../../components/cards/face';
import type { TableView } from '../table-view';
import type { Room } from '../use-room';
import { layOutSeats, sizeBids } from './ring-seating';
import { CARD, PLATE_HEIGHT, positionOf, TAB_HEIGHT } from './seating';
import { tallSeating } from './tall-seating';
import { wideSeating } from './wide-seating';

/** Where the seats stand and how large things are, as styles. `--card` is the width of a card on the table. */
export interface Arrangement {
  readonly shape: 'oval' | 'ring' | 'rows';
  readonly style: CSSProperties;
  /** Clockwise, as in the view. */
  readonly seats: readonly { readonly side?: 'far' | 'near'; readonly style: CSSProperties }[];
  readonly middle?: CSSProperties;
  readonly plates: 'large' | 'small' | 'compact';
  readonly cards: 'full' | 'simple' | 'none';
}

/** In pixels. */
const SMALLEST_CARD = 20;
/** In ems. */
const PLATE = { compact: 2.7, small: 3.8 };

export const IN_ROWS: Arrangement = { shape: 'rows', style: {}, seats: [], plates: 'small', cards: 'full' };

/** For a whole screen that is read from a sofa. */
export function aroundOval({ seats }: TableView, bottom: number, room: Room): Arrangement {
  const seating = (room.height > room.width ? tallSeating : wideSeating)(seats.length);
  const { stage, middle, scale, cardScale } = seating;
  return {
    shape: 'oval',
    plates: 'large',
    cards: 'full',
    style: {
      '--plate-scale': `${scale}em`,
      '--plate-width': `${seating.plateWidth}em`,
      '--plate-height': `${PLATE_HEIGHT}em`,
      '--tab-height': `${TAB_HEIGHT}em`,
      '--card-scale': `${cardScale / scale}em`,
      '--card': `${CARD.width}em`,
    },
    seats: seats.map((_, seat) => {
      const { plate, card } = at(seating.seats, (seat - bottom + seats.length) % seats.length);
      const [x, y] = [(card.x - plate.x) / stage.width, (card.y - plate.y) / stage.height];
      const toCard = { '--card-x': `${x * room.width}px`, '--card-y': `${y * room.height}px` };
      return { style: { ...positionOf(plate, seating), ...toCard } };
    }),
    middle: {
      ...positionOf({ x: 0, y: middle.y }, seating),
      width: `${middle.width}em`,
      height: `${middle.height}em`,
    },
  };
}

/** For the room above a hand. Where enlarged text leaves too little of it, the seats are rows, and the page scrolls. */
export function inRing({ seats, cards }: TableView, bottom: number, room: Room): Arrangement {
  const { width, height, windowHeight, rem } = room;
  const text = rem * Math.max(1, Math.min(1.6, width / rem / 24, windowHeight / rem / 40));
  const plates = height < 15 * text ? 'compact' : 'small';
  const plateHeight = Math.round(text * PLATE[plates]);
  // A plate must hold "12 of 12" where the counts can have two digits.
  const narrowestSeat = (cards > 9 ? 5.3 : 4) * rem;
  const usualHeight = 0.47 * windowHeight;
  const ring = layOutSeats(seats.length, bottom, { width, height, usualHeight, plateHeight, narrowestSeat });
  if (!ring) {
    const style = { fontSize: `${text}px`, '--plate-height': `${PLATE.compact * text}px` };
    return { ...IN_ROWS, style, plates: 'compact', cards: 'simple' };
  }

  const highest = Math.max(0, ...seats.flatMap(({ bid }) => [bid?.bid ?? 0, bid?.from ?? 0]));
  const isChanged = seats.some(({ bid }) => bid && bid.from !== null);
  const { fontSize, isStacked } = sizeBids(ring, highest, isChanged);
  return {
    shape: 'ring',
    plates,
    cards: ring.cardWidth < SMALLEST_CARD ? 'none' : ring.cardWidth < SMALL_CARD ? 'simple' : 'full',
    style: {
      fontSize: `${text}px`,
      height: `${ring.tableHeight}px`,
      '--plate-height': `${plateHeight}px`,
      '--card': `${ring.cardWidth}px`,
      '--bid-font': `${fontSize}px`,
      '--bid-flow': isStacked ? 'column-reverse' : 'row',
      '--rim': `${Math.max(0, Math.min(...ring.places.map(({ left }) => left)) - 90)}px`,
    },
    seats: ring.places.map(({ side, left, width }) => ({
      side,
      style: { left: `${left}px`, height: `${ring.seatHeight}px`, '--seat-width': `${width}px` },
    })),
  };
}
