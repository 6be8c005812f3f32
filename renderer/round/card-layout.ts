import { range, sum } from '../../shared/engine';

export interface CardPlace {
  readonly left: number;
  readonly top: number;
  readonly degrees: number;
}

/** In pixels, inside a box as wide as the room and `height` high. Later cards lie on top of earlier ones. */
export interface CardLayout {
  readonly cardWidth: number;
  readonly height: number;
  readonly lift: number;
  readonly places: readonly CardPlace[];
}

export interface Wishes {
  /** The cards that begin a suit. Rows break there where they can. */
  readonly suitStarts?: readonly number[];
  /** Takes one more row if that makes the cards larger. */
  readonly fills?: boolean;
}

export const CARD_RATIO = 1.4;
/** No card shows a smaller strip than a finger needs. */
export const FINGER = 44;

const PHONE_ROW = 6;
const WIDEST_PHONE = 600;
const WIDEST_CARD = 200;
/** How much of a covered card stays in view: enough for its index, and a little of its face. */
const SHOWN_ACROSS = 0.5;
const SHOWN_DOWN = 0.55;
/** Room for the corners of the outer cards, which lean. */
const FAN_MARGIN = 28;
const FAN_DROP = 16;

function fan(count: number, width: number, height: number): CardLayout | null {
  const lift = 26;
  const cardWidth = Math.min(WIDEST_CARD, (height - lift - 2 * FAN_DROP) / CARD_RATIO);
  const step = Math.min(cardWidth * 0.72, (width - cardWidth - 2 * FAN_MARGIN) / Math.max(1, count - 1));
  if (width <= WIDEST_PHONE || step < Math.max(FINGER, cardWidth * 0.34)) return null;

  const middle = (count - 1) / 2;
  const reach = Math.max(middle, 4);
  const places = range(count).map((index) => {
    const outwards = (index - middle) / reach;
    return {
      left: (width - cardWidth) / 2 + (index - middle) * step,
      top: lift + FAN_DROP * outwards ** 2,
      degrees: 7 * outwards,
    };
  });
  return { cardWidth, height: lift + cardWidth * CARD_RATIO + 2 * FAN_DROP, lift, places };
}

/** Every way to lay `count` cards in so many rows, as the rows' lengths. Short top rows come first. */
function splits(count: number, rowCount: number, longest: number): number[][] {
  if (rowCount === 1) return count >= 1 && count <= longest ? [[count]] : [];
  return range(longest).flatMap((index) =>
    splits(count - index - 1, rowCount - 1, longest).map((rest) => [index + 1, ...rest]),
  );
}

/** The rows that cut the fewest suits in two, and of those the most even. */
function rowLengths(
  count: number,
  rowCount: number,
  longest: number,
  suitStarts: readonly number[],
): number[] {
  const flaw = (lengths: readonly number[]): number => {
    const cuts = range(rowCount).filter((row) => row > 0 && !suitStarts.includes(sum(lengths.slice(0, row))));
    return cuts.length * count + Math.max(...lengths) - Math.min(...lengths);
  };
  return splits(count, rowCount, longest).reduce((best, each) => (flaw(each) < flaw(best) ? each : best));
}

function inRows(lengths: readonly number[], width: number, height: number): CardLayout {
  const lift = height > 200 ? 20 : height > 160 ? 14 : 9;
  const rowCount = lengths.length;
  const perRow = Math.max(...lengths);
  const cardWidth = Math.max(
    FINGER,
    Math.min(
      WIDEST_CARD,
      (height - lift) / CARD_RATIO / (1 + SHOWN_DOWN * (rowCount - 1)),
      (height - lift - FINGER * (rowCount - 1)) / CARD_RATIO,
      width / (1 + SHOWN_ACROSS * (perRow - 1)),
      width - FINGER * (perRow - 1),
    ),
  );
  const across = Math.min(cardWidth + 6, (width - cardWidth) / Math.max(1, perRow - 1));
  const down = Math.max(FINGER, cardWidth * CARD_RATIO * SHOWN_DOWN);

  const places = lengths.flatMap((length, row) =>
    range(length).map((column) => ({
      left: (width - cardWidth) / 2 + (column - (length - 1) / 2) * across,
      top: lift + row * down,
      degrees: 0,
    })),
  );
  return { cardWidth, height: lift + cardWidth * CARD_RATIO + (rowCount - 1) * down, lift, places };
}

function rows(count: number, width: number, height: number, { suitStarts = [], fills }: Wishes): CardLayout {
  const longest = width > WIDEST_PHONE ? 9 : Math.max(1, Math.min(PHONE_ROW, Math.floor(width / FINGER)));
  const fewest = Math.ceil(count / longest);
  const rowCounts = fills && fewest < count ? [fewest, fewest + 1] : [fewest];
  return rowCounts
    .map((rowCount) => inRows(rowLengths(count, rowCount, longest, suitStarts), width, height))
    .reduce((best, each) => (each.cardWidth > best.cardWidth ? each : best));
}

/** A bid button and the gap after it, on a phone. */
const BID_STEP = 51;

/** The height that the hand may take. On a phone's side, that is what the bid grid leaves of their column. */
export function heightForCards(
  count: number,
  width: number,
  windowHeight: number,
  isSideways: boolean,
): number {
  if (!isSideways) return 0.31 * windowHeight;
  const gridRows = Math.ceil((count + 1) / Math.min(PHONE_ROW, Math.floor((width + 3) / BID_STEP)));
  return Math.min(0.68 * windowHeight, windowHeight - gridRows * BID_STEP - 12);
}

/** Where the cards lie: one fan where it fits, and rows of at most six on a phone. */
export function layOutCards(count: number, width: number, height: number, wishes: Wishes = {}): CardLayout {
  // An empty hand keeps the room of one card.
  return fan(count, width, height) ?? rows(Math.max(1, count), width, height, wishes);
}
