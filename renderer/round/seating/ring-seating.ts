import { at, range } from '../../../shared/engine';
import { CARD_RATIO } from '../card-layout';
import { ringPlans, type Edge, type RingPlan } from './ring-plans';
import type { Spot } from './seating';

/** `wide` has the face beside the words, `upright` above them, and `narrow` a small one among them. */
export type PlateForm = 'wide' | 'upright' | 'narrow';

export interface SeatPlace {
  readonly edge: Edge;
  readonly form: PlateForm;
  readonly plate: Spot & { readonly width: number; readonly height: number };
  readonly card: Spot;
}

/** In pixels. */
export interface SeatLayout {
  /** By seat. */
  readonly places: readonly SeatPlace[];
  readonly cardWidth: number;
  /** The width that a seat's fist and numeral may take. */
  readonly spotWidth: number;
  readonly width: number;
  readonly height: number;
  /** With any less, plates would meet. */
  readonly leastHeight: number;
}

/** In pixels. */
export interface TableBounds {
  readonly width: number;
  readonly height: number;
  /** The height that decides the seating, so that nobody moves when the bid grid comes and goes. */
  readonly usualHeight: number;
  /** The size of the plates' text. */
  readonly em: number;
}

/** In ems. */
const PLATE = { height: 2.7, uprightHeight: 4.7, narrowest: 3.9, wideFrom: 7, widest: 9 };
const WIDEST_CARD = 170;
const GAP = 6;

const isEnd = (edge: Edge): boolean => edge === 'left' || edge === 'right';
const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** The plates along the far or the near edge. */
interface Row {
  /** From one column to the next. */
  readonly pitch: number;
  readonly width: number;
  /** From the middle to the outer edge of the last plate. */
  readonly reach: number;
}

interface Across {
  /** The widest card that a table of this height has room for. */
  readonly cardFor: (height: number) => number;
  /** From one column of cards to the next. */
  readonly step: number;
  /** The width of a plate at an end, and its distance from the middle. */
  readonly end: number;
  readonly endX: number;
  readonly far: Row;
  readonly near: Row;
  readonly plateRows: number;
  /** The rows are too long to stay between the ends. */
  readonly reachesOverEnds: boolean;
}

/** What a plan makes of the room's width. None of it follows the room's present height. */
function across({ seats, rows, isStacked }: RingPlan, { width, usualHeight, em }: TableBounds): Across {
  const columnsAt = (edge: Edge): number[] =>
    seats.flatMap(([own, column]) => (own === edge ? [column] : []));
  const columns = 2 * Math.max(...seats.map(([, column]) => column)) + 1;
  const plateRows = columnsAt('far').length > 0 ? 2 : 1;
  const cardFor = (height: number): number =>
    clamp((height - plateRows * PLATE.height * em - 3 * GAP) / rows / CARD_RATIO, 0, WIDEST_CARD);
  const roomyStep = cardFor(usualHeight) * 1.15 + 2 * GAP;

  const spare = isStacked ? width / columns : (width - columns * (cardFor(usualHeight) + GAP)) / 2;
  const end = columnsAt('left').length > 0 ? clamp(spare, PLATE.narrowest * em, PLATE.widest * em) : 0;
  const inner = width - 2 * end;
  const step = Math.min(roomyStep, inner / (isStacked ? columns - 2 : columns));
  const busiest = Math.max(columnsAt('far').length, columnsAt('near').length);
  const reachesOverEnds = isStacked && inner / busiest < PLATE.wideFrom * em;

  /** Plates spread wider than their cards where they need to. */
  function row(edge: Edge): Row {
    const all = columnsAt(edge);
    const room = reachesOverEnds ? width : inner;
    const outmost = Math.max(0, ...all.map(Math.abs));
    const apart = all.length > 1 ? (Math.max(...all) - Math.min(...all)) / (all.length - 1) : 0;
    const wanted = (reachesOverEnds ? PLATE.wideFrom * em + GAP : PLATE.widest * em) / apart;
    const pitch = apart ? Math.max(step, Math.min(wanted, room / (2 * outmost + apart))) : step;
    const each = Math.min(PLATE.widest * em, apart ? pitch * apart : Infinity, room - 2 * outmost * pitch);
    return { pitch, width: each - GAP / 2, reach: outmost * pitch + each / 2 };
  }
  const [far, near] = [row('far'), row('near')];
  const cardsReach = (step * (isStacked ? columns - 2 : columns)) / 2;
  const reach = Math.max(cardsReach, ...(reachesOverEnds ? [] : [far.reach, near.reach]));
  return { cardFor, step, end, endX: reach + end / 2, far, near, plateRows, reachesOverEnds };
}

/** The places run clockwise from the viewer. */
function fit(plan: RingPlan, room: TableBounds): SeatLayout {
  const { seats, rows, isStacked } = plan;
  const { cardFor, step, end, endX, far, near, plateRows, reachesOverEnds } = across(plan, room);
  const plateHeight = PLATE.height * room.em;
  const underPlate = isStacked ? (room.height - 3 * plateHeight - 2 * GAP) / CARD_RATIO : Infinity;
  const cardWidth = Math.max(0, Math.min(cardFor(room.height), underPlate, step - GAP));
  const cardHeight = cardWidth * CARD_RATIO;
  const leastHeight = (reachesOverEnds ? 3 : 2) * plateHeight + 1;
  const feltHeight = Math.max(rows * cardHeight, isStacked ? plateHeight + cardHeight : 0);
  const height = clamp(plateRows * plateHeight + feltHeight + 9 * GAP, leastHeight, room.height);

  const [feltTop, feltBottom] = [(plateRows - 1) * plateHeight, height - plateHeight];
  const middle = (feltTop + feltBottom) / 2;
  const slack = Math.max(0, feltBottom - feltTop - rows * cardHeight);
  const travel = ((rows - 1) * cardHeight) / 2 + slack / 6;

  const atEachEnd = seats.filter(([edge]) => edge === 'left').length;
  const endRoom = isStacked ? feltBottom - feltTop - cardHeight - 2 * GAP : height / atEachEnd - GAP;
  const isUpright = end < PLATE.wideFrom * room.em && endRoom >= PLATE.uprightHeight * room.em;
  const formOf = (width: number): PlateForm => (width < PLATE.wideFrom * room.em ? 'narrow' : 'wide');

  const places = seats.map(([edge, column, depth]): SeatPlace => {
    const card = { x: column * step, y: middle + depth * travel };
    if (!isEnd(edge)) {
      const { pitch, width } = edge === 'far' ? far : near;
      const y = edge === 'far' ? plateHeight / 2 : height - plateHeight / 2;
      return { edge, form: formOf(width), card, plate: { x: column * pitch, y, width, height: plateHeight } };
    }
    const tall = isUpright ? PLATE.uprightHeight * room.em : plateHeight;
    const size = { x: Math.sign(column) * endX, width: end, height: tall };
    const form = isUpright ? 'upright' : formOf(end);
    if (isStacked) {
      const stack = cardHeight > 0 ? cardHeight + GAP : 0;
      const under = { x: size.x, y: middle + (tall + GAP) / 2 };
      return { edge, form, card: under, plate: { ...size, y: middle - stack / 2 } };
    }
    const y = atEachEnd > 1 ? height / 2 + depth * Math.max(travel, tall / 2 + 1) : card.y;
    return { edge, form, card, plate: { ...size, y: clamp(y, tall / 2, height - tall / 2) } };
  });
  const reach = Math.max(...places.map(({ plate }) => Math.abs(plate.x) + plate.width / 2));
  const spotWidth = (isStacked ? Math.min(step, end) : step) - 2 * GAP;
  return { places, cardWidth, spotWidth, width: 2 * reach, height, leastHeight };
}

/** Seats the players clockwise around the table. Null when enlarged text leaves no room for that. */
export function layOutSeats(players: number, viewer: number, room: TableBounds): SeatLayout | null {
  const [best] = ringPlans(players, room.width > 1.6 * room.usualHeight)
    .map((plan) => ({ plan, usual: fit(plan, { ...room, height: room.usualHeight }) }))
    .filter(({ usual }) => usual.places.every(({ plate }) => plate.width >= PLATE.narrowest * room.em))
    .sort((a, b) => b.usual.cardWidth / b.plan.handicap - a.usual.cardWidth / a.plan.handicap);
  if (!best) return null;
  const layout = fit(best.plan, room);
  const places = range(players).map((seat) => at(layout.places, (seat - viewer + players) % players));
  return { ...layout, places };
}

export interface BidSize {
  readonly fontSize: number;
  readonly isStacked: boolean;
}

/** One size for every bid at the table, with the numeral above the fingers where that makes it larger. */
export function sizeBids(
  { spotWidth, cardWidth }: SeatLayout,
  highestBid: number,
  isChanged: boolean,
): BidSize {
  const height = cardWidth * CARD_RATIO;
  // In ems, as BidHand draws them.
  const fingers = highestBid > 5 ? 1.6 : 1;
  const numerals = (highestBid > 9 ? 1.35 : 0.7) * (isChanged ? 2.1 : 1);
  const beside = Math.min(spotWidth / (fingers + numerals + 0.1), height / 1.5);
  const stacked = Math.min(spotWidth / Math.max(fingers, numerals), height / 2.4);
  return { fontSize: Math.max(beside, stacked), isStacked: stacked > beside };
}
