import { range } from '../../shared/engine';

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

function rows(count: number, width: number, height: number): CardLayout {
  const lift = height > 200 ? 20 : height > 160 ? 14 : 9;
  const longestRow = width > WIDEST_PHONE ? 9 : Math.min(PHONE_ROW, Math.floor(width / FINGER));
  const rowCount = Math.ceil(count / Math.max(1, longestRow));
  const perRow = Math.ceil(count / rowCount);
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

  // The short row is the top one, so that every covered card is covered alike.
  const gaps = rowCount * perRow - count;
  const places = range(count).map((index) => {
    const inShortRow = index < perRow - gaps;
    const row = inShortRow ? 0 : Math.floor((index + gaps) / perRow);
    const column = inShortRow ? index + gaps / 2 : (index + gaps) % perRow;
    const left = (width - cardWidth) / 2 + (column - (perRow - 1) / 2) * across;
    return { left, top: lift + row * down, degrees: 0 };
  });
  return { cardWidth, height: lift + cardWidth * CARD_RATIO + (rowCount - 1) * down, lift, places };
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

/** Where the cards of a whole deal lie: one fan where it fits, and rows of at most six on a phone. */
export function layOutCards(count: number, width: number, height: number): CardLayout {
  return fan(count, width, height) ?? rows(count, width, height);
}
