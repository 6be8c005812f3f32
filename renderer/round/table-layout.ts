// Where everything lies on the table, in pixels from its upper left corner. Sizes are given in units: the size of a name.
import { at, range } from '../../shared/engine';
import type { Size } from '../components/use-em-size';
import { directionsOf, layRing, type Box, type Point } from './ring';
import { edgePlaces, type Edge, type EdgePlace, type SeatPlan } from './seat-plan';

/**
 * A `display` is read from a sofa, and lies `flat` when it is a tablet among the players. The others are read at arm's
 * length: a `hand` leaves its owner's seat to the cards below it, and a `replay` draws every seat.
 */
export type TableKind = 'display' | 'flat' | 'hand' | 'replay';

/** `em` is the font size of a display. */
export type TableSize = Size & { readonly em: number };

export interface SeatPlace {
  readonly edge: Edge;
  /** The words stand to the right of the face, to its left, or under it. */
  readonly form: 'row' | 'mirrored' | 'column';
  /** As it is before it is turned. */
  readonly plate: Box;
  /** In degrees, towards the player. */
  readonly turn: number;
  /** Where a card comes into the middle from this seat, and leaves it. Nothing flies between here and the name. */
  readonly entry: Point;
  /** A higher `layer` lies on top. */
  readonly card: Box & { readonly tilt: number; readonly layer: number };
  /** Null on a table that is too low for fists. */
  readonly fist: Box | null;
}

export interface TableLayout {
  readonly plan: SeatPlan;
  readonly unit: number;
  /** What the seats leave free. */
  readonly middle: Box;
  /** In a crowd, each card carries its player's face. */
  readonly isCrowded: boolean;
  /** They have no space for pips. */
  readonly hasSmallCards: boolean;
  readonly seats: readonly SeatPlace[];
}

const ROW_PLATE: Size = { width: 8.2, height: 3 };
const COLUMN_PLATE: Size = { width: 5, height: 5.5 };
/** For those who have the top or the bottom nearly to themselves, where a long name would wrap into the cards. */
const LONG_PLATE_WIDTH = 9.4;
/** Between the plates and the middle. */
const GAP = 0.3;
const CARD: Size = { width: 1, height: 1.4 };
const SMALLEST_CARD_WITH_PIPS_PX = 110;
/** A hand with its numeral, in its own font size. */
export const FIST: Size = { width: 1.5, height: 1.3 };
const SMALLEST_FIST_PX = 22;
/** What is called out between the fists. */
const CALL: Size = { width: 5, height: 3 };
/** The lower corners of a wide display are kept for the QR code, the commentary and the buttons. In em. */
const CORNER_HEIGHT = 4.9;
const TURNS: Readonly<Record<Edge, number>> = { bottom: 0, left: 90, top: 180, right: -90 };

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));
const isSide = (edge: Edge): boolean => edge === 'left' || edge === 'right';
const turned = ({ width, height }: Size): Size => ({ width: height, height: width });

export const isDisplay = (kind: TableKind): boolean => kind === 'display' || kind === 'flat';

function planFor(kind: TableKind, { width, height }: Size): SeatPlan {
  if (kind === 'flat') return 'flat';
  if (kind === 'display') return width > height ? 'wide' : 'narrow';
  // By the width alone, so that nobody changes sides when the numbers to bid from take the table's height.
  return width < 620 ? 'narrow' : kind === 'hand' ? 'wideHand' : 'wide';
}

function unitFor(kind: TableKind, places: readonly EdgePlace[], { width, height, em }: TableSize): number {
  const most = (edges: readonly Edge[]): number =>
    Math.max(0, ...places.filter(({ edge }) => edges.includes(edge)).map(({ count }) => count));
  const toFitAcross = width / (Math.max(2.6, most(['top', 'bottom'])) * ROW_PLATE.width);
  if (isDisplay(kind)) {
    const crowding = places.length <= 5 ? 1 : places.length === 6 ? 0.86 : places.length <= 8 ? 0.8 : 0.7;
    const toFitDown =
      (height - CORNER_HEIGHT * em) / (Math.max(1, most(['left', 'right'])) * ROW_PLATE.height);
    return Math.max(1, Math.min(toFitAcross, toFitDown, 1.4 * em * crowding));
  }
  const rows = most(['left', 'right']) + Math.min(1, most(['top'])) + (kind === 'hand' ? 0 : 1);
  const comfortable =
    width < 620 ? Math.min(width / 27, 16) : clamp(Math.min(width / 44, height / 16), 15, 28);
  return Math.min(toFitAcross, comfortable, height / (rows * ROW_PLATE.height));
}

function nearestIn(area: Box, { x, y }: Point): Point {
  return {
    x: clamp(x, area.x - area.width / 2, area.x + area.width / 2),
    y: clamp(y, area.y - area.height / 2, area.y + area.height / 2),
  };
}

type Plate = Pick<SeatPlace, 'edge' | 'form' | 'plate' | 'turn'>;

/** The plates along the edges, and the middle that they leave. */
function layPlates(
  kind: TableKind,
  plan: SeatPlan,
  places: readonly EdgePlace[],
  size: TableSize,
  unit: number,
): { plates: Plate[]; middle: Box } {
  const has = (edge: Edge): boolean => places.some((place) => place.edge === edge);
  const row = { width: ROW_PLATE.width * unit, height: ROW_PLATE.height * unit };
  const column = { width: COLUMN_PLATE.width * unit, height: COLUMN_PLATE.height * unit };
  // On a tall table, the seats at the ends move in towards their cards.
  const inset = kind === 'display' ? Math.max(0, size.height - 1.25 * size.width) / 2 : 0;
  const top = inset + (has('top') ? row.height : 0);
  const bottom = size.height - inset - (has('bottom') && kind !== 'hand' ? row.height : 0);
  const atEachSide = places.find(({ edge }) => edge === 'left')?.count ?? 0;
  const hasColumns = plan === 'narrow' && atEachSide * column.height <= bottom - top;
  const side = plan === 'flat' ? turned(row) : hasColumns ? column : row;

  // On a low and wide table, the seats at the sides move in towards their cards.
  const width = Math.min(size.width, Math.max(2.3 * size.height, 36 * unit));
  const [centre, gap] = [size.width / 2, GAP * unit];
  const middle: Box = {
    x: centre,
    y: (top + bottom) / 2,
    width: Math.max(1, width - 2 * (gap + (atEachSide > 0 ? side.width : 0))),
    height: Math.max(1, bottom - top - 2 * gap),
  };

  // A name on several lines reaches beyond its plate, so the lowest one keeps a gap below it where there is space.
  const sideBottom =
    kind === 'display' && plan === 'wide'
      ? size.height - CORNER_HEIGHT * size.em
      : bottom - clamp(bottom - top - atEachSide * side.height, 0, 2 * gap);
  const sideTop = top + clamp(sideBottom - top - atEachSide * side.height, 0, 2 * gap);
  const sidePitch = clamp(
    (sideBottom - sideTop - side.height) / Math.max(1, atEachSide - 1),
    0,
    (hasColumns ? 1.5 : 2.3) * side.height,
  );
  const sideY = Math.min(middle.y, sideBottom - (sidePitch * (atEachSide - 1) + side.height) / 2);

  const plates = places.map(({ edge, count, offset }): Plate => {
    const turn = plan === 'flat' ? TURNS[edge] : 0;
    if (isSide(edge)) {
      const x = centre + ((edge === 'left' ? -1 : 1) * (width - side.width)) / 2;
      const form = hasColumns ? 'column' : edge === 'right' && plan !== 'flat' ? 'mirrored' : 'row';
      return {
        edge,
        form,
        turn,
        plate: { x, y: sideY + offset * sidePitch, ...(hasColumns ? column : row) },
      };
    }
    const span = plan === 'flat' ? width - 2 * side.width : width;
    const plateWidth =
      kind !== 'hand' && count < (plan === 'wide' ? 3 : 2) ? LONG_PLATE_WIDTH * unit : row.width;
    const x = centre + offset * Math.min(span / count, (plan === 'wide' ? 1.02 : 1.5) * plateWidth);
    const y = edge === 'top' ? top - row.height / 2 : size.height - inset - row.height / 2;
    const form = edge === 'top' && count === 2 && offset < 0 && plan !== 'flat' ? 'mirrored' : 'row';
    return {
      edge,
      form,
      turn,
      plate: { x, y, ...row, width: plateWidth },
    };
  });
  return { plates, middle };
}

export function layOutTable(players: number, kind: TableKind, size: TableSize): TableLayout {
  const plan = planFor(kind, size);
  const places = edgePlaces(players, plan);
  const unit = unitFor(kind, places, size);
  const { plates, middle } = layPlates(kind, plan, places, size, unit);
  const isCrowded = players > 5;

  const directions = directionsOf(players, places.filter(({ edge }) => edge === 'bottom').length);
  const shapesOf = (shape: Size): Size[] =>
    plates.map(({ turn }) => (turn % 180 === 0 ? shape : turned(shape)));
  // A card may be covered from the right and from below, but not as far as its index or its player's face.
  const apart =
    plan === 'flat' ? { x: 1, y: 1 } : { x: isCrowded ? 1.02 : players === 3 ? 1.15 : 0.88, y: 0.58 };
  // The cards' turned corners and the winner's ring reach a little beyond their boxes.
  const cards = layRing(
    directions,
    { ...middle, height: middle.height - 0.3 * unit },
    {
      shapes: shapesOf(CARD),
      apart,
      largestScale: unit * (isDisplay(kind) ? (isCrowded ? 5.2 : 4.7) : 7),
    },
  );
  const fists = layRing(directions, middle, {
    shapes: shapesOf(FIST),
    apart: { x: 1.12, y: 1.08 },
    largestScale: unit * (players > 3 ? 3.6 : 4.4),
    hole: { width: CALL.width * unit, height: CALL.height * unit * (plan === 'flat' ? 1.6 : 1) },
  });

  const depth = ({ x, y }: Point): number => x / (apart.x * CARD.width) + y / (apart.y * CARD.height);
  const seats = range(players).map((index): SeatPlace => {
    const [seat, card, fist] = [at(plates, index), at(cards.boxes, index), at(fists.boxes, index)];
    return {
      ...seat,
      entry:
        kind === 'hand' && index === 0
          ? { x: middle.x, y: size.height + 3 * unit }
          : nearestIn(middle, seat.plate),
      card: {
        ...card,
        width: CARD.width * cards.scale,
        height: CARD.height * cards.scale,
        tilt: seat.turn + (plan === 'flat' ? 0 : at(directions, index).x * 6),
        layer: 1 + cards.boxes.filter((other) => depth(other) < depth(card)).length,
      },
      fist:
        fists.scale < SMALLEST_FIST_PX
          ? null
          : { ...fist, width: FIST.width * fists.scale, height: FIST.height * fists.scale },
    };
  });
  return { plan, unit, middle, isCrowded, hasSmallCards: cards.scale < SMALLEST_CARD_WITH_PIPS_PX, seats };
}

/**
 * The style that puts an element at a box, in a parent whose upper left corner is at `origin`. It is a string, since
 * Vue leaves an unchanged string alone and writes an object out again whenever it draws.
 */
export function styleOf({ x, y, width, height }: Box, origin: Point = { x: 0, y: 0 }): string {
  const [left, top] = [x - width / 2 - origin.x, y - height / 2 - origin.y].map(Math.round);
  return `left:${left}px;top:${top}px;width:${Math.round(width)}px;height:${Math.round(height)}px;`;
}
