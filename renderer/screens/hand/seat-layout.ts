import { clockwiseFrom, range } from '../../../shared/engine';
import { CARD_RATIO } from './card-layout';

export interface SeatPlace {
  /** The name plate is at this edge of the table, and the seat's card lies inwards from it. */
  readonly side: 'far' | 'near';
  readonly left: number;
  readonly width: number;
}

export interface SeatLayout {
  /** By seat. */
  readonly places: readonly SeatPlace[];
  readonly cardWidth: number;
  readonly seatHeight: number;
  readonly tableHeight: number;
}

/** In pixels. */
export interface TableRoom {
  readonly width: number;
  readonly height: number;
  readonly plateHeight: number;
  readonly narrowestSeat: number;
}

const WIDEST_SEAT = 220;
const WIDEST_CARD = 170;
const MARGIN = 8;

function spread(side: SeatPlace['side'], count: number, { width }: TableRoom): SeatPlace[] {
  const each = Math.min(WIDEST_SEAT, width / count);
  return range(count).map((index) => ({ side, left: width / 2 + (index - count / 2) * each, width: each }));
}

/** `places` run clockwise from the viewer. */
function fitCards(places: readonly SeatPlace[], cardRows: number, room: TableRoom): SeatLayout {
  const narrowest = Math.min(...places.map(({ width }) => width));
  const rowHeight = (room.height - 2 * room.plateHeight) / cardRows;
  const cardWidth = Math.max(0, Math.min(WIDEST_CARD, narrowest - MARGIN, (rowHeight - MARGIN) / CARD_RATIO));
  const spotHeight = Math.max(0, Math.min(rowHeight, cardWidth * CARD_RATIO + 5 * MARGIN));
  return {
    places,
    cardWidth,
    seatHeight: room.plateHeight + spotHeight,
    tableHeight: 2 * room.plateHeight + cardRows * spotHeight,
  };
}

/** People on both sides of a long table, with the viewer on the near side. */
function facing(players: number, room: TableRoom): SeatLayout {
  const isEven = players === 8 || (players === 4 && room.width < 3 * 100);
  const nearCount = isEven ? players / 2 : players > 4 ? 3 : 1;
  const near = spread('near', nearCount, room).reverse();
  const rightOfViewer = near.splice(0, Math.floor((nearCount - 1) / 2));
  return fitCards([...near, ...spread('far', players - nearCount, room), ...rightOfViewer], 2, room);
}

/** All the cards in one row, with the viewer in the middle of the near side. It suits a low, wide room. */
function abreast(players: number, room: TableRoom): SeatLayout {
  const far = spread('far', players, room);
  const viewer = far
    .splice(Math.floor(players / 2), 1)
    .map((place): SeatPlace => ({ ...place, side: 'near' }));
  return fitCards([...viewer, ...far], 1, room);
}

/** Seats the players clockwise around the table. Null when enlarged text leaves no room for that. */
export function layOutSeats(players: number, viewer: number, room: TableRoom): SeatLayout | null {
  const [first, second] = [facing(players, room), abreast(players, room)].filter(({ places }) =>
    places.every(({ width }) => width >= room.narrowestSeat),
  );
  if (!first) return null;
  const best = second && second.cardWidth > 1.15 * first.cardWidth ? second : first;
  const order = clockwiseFrom(viewer, players);
  return { ...best, places: range(players).flatMap((seat) => best.places[order.indexOf(seat)] ?? []) };
}
