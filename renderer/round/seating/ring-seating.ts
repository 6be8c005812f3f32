import { clockwiseFrom, range } from '../../../shared/engine';
import { CARD_RATIO } from '../card-layout';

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
  /** The height that decides the seating, so that nobody moves when the bid grid comes and goes. */
  readonly usualHeight: number;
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

/** All the cards in one row, with the plates above and below in turn. It suits a low, wide room. */
function abreast(players: number, room: TableRoom): SeatLayout {
  const viewer = Math.floor((players - 1) / 2);
  const isNear = (column: number): boolean => (column - viewer) % 2 === 0;
  const far = spread('far', players, room).filter((_, column) => !isNear(column));
  const near = spread('near', players, room).filter((_, column) => isNear(column));
  const leftOfViewer = near.splice(0, Math.floor(viewer / 2) + 1).reverse();
  return fitCards([...leftOfViewer, ...far, ...near.reverse()], 1, room);
}

/** Seats the players clockwise around the table. Null when enlarged text leaves no room for that. */
export function layOutSeats(players: number, viewer: number, room: TableRoom): SeatLayout | null {
  const usual = { ...room, height: room.usualHeight };
  const [first, second] = [facing, abreast].filter((seat) =>
    seat(players, usual).places.every(({ width }) => width >= room.narrowestSeat),
  );
  if (!first) return null;
  const isSecondLarger = second && second(players, usual).cardWidth > 1.1 * first(players, usual).cardWidth;
  const best = (isSecondLarger ? second : first)(players, room);
  const order = clockwiseFrom(viewer, players);
  return { ...best, places: range(players).flatMap((seat) => best.places[order.indexOf(seat)] ?? []) };
}

export interface BidSize {
  readonly fontSize: number;
  readonly isStacked: boolean;
}

/** One size for every bid at the table, with the numeral above the fingers where that makes it larger. */
export function sizeBids({ places, cardWidth }: SeatLayout, highestBid: number, isChanged: boolean): BidSize {
  const width = Math.min(...places.map((place) => place.width)) - MARGIN;
  const height = cardWidth * CARD_RATIO;
  // In ems, as BidHand draws them.
  const fingers = highestBid > 5 ? 1.6 : 1;
  const numerals = (highestBid > 9 ? 1.35 : 0.7) * (isChanged ? 2.1 : 1);
  const beside = Math.min(width / (fingers + numerals + 0.1), height / 1.5);
  const stacked = Math.min(width / Math.max(fingers, numerals), height / 2.4);
  return { fontSize: Math.max(beside, stacked), isStacked: stacked > beside };
}
