import type { CSSProperties } from 'vue';
import { at } from '../../../shared/engine';
import { SMALL_CARD } from '../../components/cards/face';
import type { TableView } from '../table-view';
import type { Bounds } from '../use-bounds';
import { layOutSeats, sizeBids, type PlateForm } from './ring-seating';
import { CARD, PLATE_HEIGHT, positionOf, TAB_HEIGHT } from './seating';
import { tallSeating } from './tall-seating';
import { wideSeating } from './wide-seating';

/** Where the seats stand and how large things are, as styles. `--card` is the width of a card on the table. */
export interface Arrangement {
  readonly shape: 'oval' | 'ring' | 'rows';
  readonly style: CSSProperties;
  /** Clockwise, as in the view. */
  readonly seats: readonly { readonly form?: PlateForm; readonly style: CSSProperties }[];
  readonly middle?: CSSProperties;
  /** The height that the seats need. */
  readonly leastHeight?: string;
  readonly cards: 'full' | 'simple' | 'none';
}

/** In pixels. */
const SMALLEST_CARD = 20;

export const IN_ROWS: Arrangement = { shape: 'rows', style: {}, seats: [], cards: 'full' };

/** For a whole screen that is read from a sofa. */
export function aroundOval({ seats }: TableView, bottom: number, bounds: Bounds): Arrangement {
  const seating = (bounds.height > bounds.width ? tallSeating : wideSeating)(seats.length);
  const { stage, middle, scale, cardScale } = seating;
  return {
    shape: 'oval',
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
      const toCard = { '--card-x': `${x * bounds.width}px`, '--card-y': `${y * bounds.height}px` };
      const place = positionOf(plate, seating);
      // A plate that grows does so away from the screen's edge.
      return { style: { ...place, ...toCard, transformOrigin: `${place.left} ${place.top}` } };
    }),
    middle: {
      ...positionOf({ x: 0, y: middle.y }, seating),
      width: `${middle.width}em`,
      height: `${middle.height}em`,
    },
  };
}

/** For the room above a hand. Where enlarged text leaves too little of it, the seats are rows, and the page scrolls. */
export function inRing({ seats }: TableView, bottom: number, bounds: Bounds): Arrangement {
  const { width, height, windowHeight, rem } = bounds;
  const em = rem * Math.max(1, Math.min(1.4, width / rem / 24, windowHeight / rem / 40));
  // A phone on its side gives the table a column of its own.
  const usualHeight = (width < 0.7 * bounds.windowWidth ? 0.62 : 0.47) * windowHeight;
  const ring = layOutSeats(seats.length, bottom, { width, height, usualHeight, em });
  if (!ring) return { ...IN_ROWS, style: { fontSize: `${em}px` }, cards: 'simple' };

  const highest = Math.max(0, ...seats.flatMap(({ bid }) => [bid?.bid ?? 0, bid?.from ?? 0]));
  const isChanged = seats.some(({ bid }) => bid && bid.from !== null);
  const { fontSize, isStacked } = sizeBids(ring, highest, isChanged);
  return {
    shape: 'ring',
    cards: ring.cardWidth < SMALLEST_CARD ? 'none' : ring.cardWidth < SMALL_CARD ? 'simple' : 'full',
    leastHeight: `${ring.leastHeight}px`,
    style: {
      fontSize: `${em}px`,
      height: `${ring.height}px`,
      '--table-width': `${ring.width}px`,
      '--seat-width': `${ring.spotWidth}px`,
      '--card': `${ring.cardWidth}px`,
      '--bid-font': `${fontSize}px`,
      '--bid-flow': isStacked ? 'column-reverse' : 'row',
    },
    seats: ring.places.map(({ form, plate, card }) => ({
      form,
      style: {
        left: `${width / 2 + plate.x}px`,
        top: `${plate.y}px`,
        '--plate-width': `${plate.width}px`,
        '--plate-height': `${plate.height}px`,
        '--card-x': `${card.x - plate.x}px`,
        '--card-y': `${card.y - plate.y}px`,
      },
    })),
    middle: { left: '50%', top: '50%', width: `${Math.min(width, 24 * em)}px` },
  };
}
