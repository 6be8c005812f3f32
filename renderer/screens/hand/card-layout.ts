import { at, range, suitOf, sum } from '../../../shared/engine';
import type { HandSlot } from './hand-slots';

/** In pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Where a card's centre lies in the hand's box. A card on a higher layer covers those on lower ones. */
export interface CardPlace {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly degrees: number;
  readonly layer: number;
}

export interface Hand {
  readonly slots: readonly HandSlot[];
  /** Null while no card is asked for. */
  readonly playable: readonly HandSlot[] | null;
}

export const CARD_RATIO = 1.4;
/** What a finger needs of a card that may be played: so many pixels across, and so many square pixels in all. */
export const REACH = { width: 44, area: 7000 } as const;

/** A card that may not be played rests: it is smaller by this factor, and lies lower or in the back row. */
const RESTING_SCALE = 0.82;
const RESTING_DROP_PX = 16;
/** The least and the most of its width that a card shows beside the next. The least keeps its index clear. */
const SHOWN_ACROSS = { even: [0.42, 0.74], playable: [0.6, 1.06], resting: [0.42, 0.6] } as const;
/** How much of its height a card shows behind the next row. */
const SHOWN_DOWN = { index: 0.54, finger: 0.72 } as const;
const WIDEST_CARD = 210;
const MOST_ROWS = 3;
/** With more, the resting cards would be squeezed too thin to read. */
const MOST_IN_MIXED_ROW = 6;
/** The margins leave space for a lifted card, and for the corners of the outer cards, which lean and drop. */
const SHAPES = {
  rows: { side: 8, top: 14, bottom: 10, degrees: 3, drop: 0.035 },
  fan: { side: 28, top: 26, bottom: 40, degrees: 7, drop: 0.12 },
} as const;

interface Held {
  readonly slot: HandSlot;
  readonly role: keyof typeof SHOWN_ACROSS;
}

/** The back row comes first. */
type Rows = readonly (readonly Held[])[];

interface Layout {
  readonly places: Map<HandSlot, CardPlace>;
  readonly isInReach: boolean;
  /** The smallest area that a playable card shows, less a share for each awkward break between rows. */
  readonly merit: number;
}

const scaleOf = ({ role }: Held): number => (role === 'resting' ? RESTING_SCALE : 1);
const rests = ({ role }: Held): boolean => role === 'resting';

/** How much each card of a row shows, in card widths. `spread` goes from 0, the tightest, to 1. */
function stripsOf(row: readonly Held[], spread: number): number[] {
  return row.map((card, index) => {
    const next = row[index + 1];
    if (!next) return scaleOf(card);
    if (!rests(card) && rests(next)) return 1.04;
    const [least, most] = SHOWN_ACROSS[card.role];
    return scaleOf(card) * (least + spread * (most - least));
  });
}

/** How much each row shows, in card widths. */
function depthsOf(rows: Rows): number[] {
  return rows.map((row, index) => {
    const height = CARD_RATIO * Math.max(...row.map(scaleOf));
    if (index === rows.length - 1) return height;
    return height * (rows.length > 2 || row.every(rests) ? SHOWN_DOWN.index : SHOWN_DOWN.finger);
  });
}

/** Uneven rows are a little awkward, a suit cut in two is more so, and a row of both playable and resting cards most. */
function awkwardness(rows: Rows): number {
  const suitIn = ({ slot }: Held): string => (slot === 'back' ? slot : suitOf(slot));
  const cuts = rows.filter((row, index) =>
    rows[index + 1]?.some((card) => row.some((each) => suitIn(each) === suitIn(card))),
  );
  const mixed = rows.filter((row) => rows.length > 1 && row.some(rests) && !row.every(rests));
  const lengths = rows.map(({ length }) => length);
  const unevenness = rows.flat().some(rests) ? 0.05 : 0.3;
  return cuts.length + 3 * mixed.length + unevenness * (Math.max(...lengths) - Math.min(...lengths));
}

function layOutRows(
  rows: Rows,
  box: Size,
  shape: (typeof SHAPES)[keyof typeof SHAPES],
  widest: number,
): Layout {
  const sink = rows.length === 1 && at(rows, 0).some(rests) ? RESTING_DROP_PX : 0;
  const [across, down] = [box.width - 2 * shape.side, box.height - shape.top - shape.bottom - sink];
  const depths = depthsOf(rows);
  const tightest = rows.map((row) => sum(stripsOf(row, 0)));
  const unit = Math.max(1, Math.min(widest, across / Math.max(...tightest), down / sum(depths)));

  const places = new Map<HandSlot, CardPlace>();
  let [narrowest, smallest] = [Infinity, Infinity];
  let top = shape.top + (down - unit * sum(depths)) / 2;
  rows.forEach((row, rowIndex) => {
    const slack = sum(stripsOf(row, 1)) - at(tightest, rowIndex);
    const strips = stripsOf(
      row,
      slack > 0 ? Math.min(1, (across / unit - at(tightest, rowIndex)) / slack) : 0,
    );
    const rowHeight = unit * CARD_RATIO * Math.max(...row.map(scaleOf));
    let left = (box.width - unit * sum(strips)) / 2;
    row.forEach((card, index) => {
      const width = unit * scaleOf(card);
      const x = left + width / 2;
      const outwards = (2 * x - box.width) / Math.max(1, across - width);
      const y = top + rowHeight - (width * CARD_RATIO) / 2 + unit * shape.drop * outwards ** 2;
      const degrees = shape.degrees * outwards;
      places.set(card.slot, { x, y: y + (rests(card) ? sink : 0), width, degrees, layer: places.size });
      left += unit * at(strips, index);
      if (rests(card)) return;
      const shown = Math.min(width, unit * at(strips, index));
      narrowest = Math.min(narrowest, shown);
      smallest = Math.min(smallest, shown * unit * at(depths, rowIndex));
    });
    top += unit * at(depths, rowIndex);
  });
  const isInReach = narrowest >= REACH.width && smallest >= REACH.area;
  return { places, isInReach, merit: smallest * 0.8 ** awkwardness(rows) };
}

/** Every way to cut the cards into so many rows. */
function cutsOf(cards: readonly Held[], rowCount: number): Rows[] {
  if (rowCount === 1) return [[cards]];
  return range(Math.max(0, cards.length - 1)).flatMap((index) =>
    cutsOf(cards.slice(index + 1), rowCount - 1).map((rest) => [cards.slice(0, index + 1), ...rest]),
  );
}

/** One row keeps the hand's order. In more rows the resting cards go to the back. */
function waysToLay(cards: readonly Held[], rowCount: number): Rows[] {
  if (rowCount === 1) return cards.some(rests) && cards.length > MOST_IN_MIXED_ROW ? [] : [[cards]];
  const ways = cutsOf([...cards.filter(rests), ...cards.filter((card) => !rests(card))], rowCount);
  if (rowCount > 2 || cards.some(rests)) return ways;
  // A long row fits only in front, where its cards show their whole height.
  return ways.map((rows) => (at(rows, 0).length > at(rows, 1).length + 1 ? [...rows].reverse() : rows));
}

/**
 * Where the cards lie. A wide box gets one fan. Any other gets the fewest rows that put every playable card in
 * reach, or failing that the rows that come nearest. Cards that `fill` the box take the rows that make them largest.
 */
export function layOutCards(
  { slots, playable }: Hand,
  box: Size,
  fill = false,
): ReadonlyMap<HandSlot, CardPlace> {
  if (slots.length === 0) return new Map();
  const chosen = slots.filter((slot) => playable?.includes(slot));
  const isSplit = chosen.length > 0 && chosen.length < slots.length;
  const cards = slots.map((slot): Held => ({
    slot,
    role: !isSplit ? 'even' : chosen.includes(slot) ? 'playable' : 'resting',
  }));
  if (box.width > Math.max(600, 2.5 * box.height))
    return layOutRows([cards], box, SHAPES.fan, WIDEST_CARD).places;

  const widest = Math.min(WIDEST_CARD, box.width * (fill ? 0.55 : 0.4));
  const layouts: Layout[] = [];
  for (let rowCount = 1; rowCount <= MOST_ROWS; rowCount++) {
    layouts.push(...waysToLay(cards, rowCount).map((rows) => layOutRows(rows, box, SHAPES.rows, widest)));
    if (!fill && layouts.some(({ isInReach }) => isInReach)) break;
  }
  const inReach = layouts.filter(({ isInReach }) => isInReach);
  return (inReach.length > 0 ? inReach : layouts).reduce((best, each) =>
    each.merit > best.merit ? each : best,
  ).places;
}
