// Draws a card as an SVG image. Its centre is 0, 0 and its size is 100 by 140.
import outlines from 'virtual:card-indices';
import { rankOf, suitOf, type Card } from '../../../shared/engine';
import { keepOpen, svgImage } from '../base/svg-image';
import { FRAME, KNITTING } from './back';
import type { DeckStyle } from './deck-style';
import { cornerIndex, cornerOf, pipTransforms } from './face';
import { SUIT_PATHS, suitColour } from './suits';

export interface CardLook extends DeckStyle {
  readonly isSmall: boolean;
  readonly isTrump: boolean;
  /** Leaves a window in the paper, through which the court figure behind the picture is seen. */
  readonly hasFigure: boolean;
}

const CREAM = '#fbf7ee';
const PAPER =
  'M-42-69.6H42a7.6 7.6 0 0 1 7.6 7.6V62a7.6 7.6 0 0 1-7.6 7.6H-42a7.6 7.6 0 0 1-7.6-7.6V-62a7.6 7.6 0 0 1 7.6-7.6Z';
/** The large window steps around the two corner indices. PlayingCard.vue puts the figure behind these. */
const WINDOW = { large: 'M-20-55H35V9H20V55H-35V-9H-20Z', small: 'M-11-26H44V64H-11Z' } as const;
const STAR = 'M0-8 2.3-3 7.6-2.5 3.6 1.2 4.7 6.5 0 3.8-4.7 6.5-3.6 1.2-7.6-2.5-2.3-3Z';

const picture = (content: string): string => svgImage('-50 -70 100 140', content);
const shape = (path: string, transform: string): string => `<path d="${path}" transform="${transform}"/>`;

function paper(window = ''): string {
  return `<path d="${PAPER}${window}" fill="${CREAM}" fill-rule="evenodd" stroke="#a9a08b" stroke-width=".8"/>`;
}

/** Centred on `x`. A wide index, such as 10, is squeezed to `widest`. */
function index(text: string, x: number, baseline: number, height: number, widest: number): string {
  const { path = '', width = 1 } = outlines[text] ?? {};
  const across = Math.min(height / 100, widest / width);
  return shape(path, `translate(${x - (width * across) / 2} ${baseline}) scale(${across} ${height / 100})`);
}

function trumpMark(x: number, y: number, radius: number): string {
  return `<g transform="translate(${x} ${y}) scale(${radius / 10})"><circle r="10" fill="#17694f"/><path d="${STAR}" fill="${CREAM}"/></g>`;
}

function largeFace(card: Card, text: string, { isTrump, hasFigure }: CardLook): string {
  const suit = SUIT_PATHS[suitOf(card)];
  const { x, suitScale } = cornerOf(rankOf(card));
  const suitY = -38 + 10 * suitScale;
  const corner = index(text, x, -41.5, 21, 18) + shape(suit, `translate(${x} ${suitY}) scale(${suitScale})`);
  const pips = hasFigure ? [] : pipTransforms(rankOf(card)).map((pip) => shape(suit, pip));
  const mark = isTrump ? trumpMark(-37, suitY + 10 * suitScale + 10, 7.5) : '';
  return `${corner}<g transform="rotate(180)">${corner}</g>${pips.join('')}${mark}`;
}

/** All that tells the card apart lies in its upper left corner, which is what shows of it in a hand. */
function smallFace(card: Card, text: string, { isTrump, hasFigure }: CardLook): string {
  const suit = SUIT_PATHS[suitOf(card)];
  return [
    index(text, -28.5, -33, 30, 32),
    shape(suit, isTrump ? 'translate(-35 -19.5) scale(1.05)' : 'translate(-28.5 -16.5) scale(1.25)'),
    isTrump ? trumpMark(-19.5, -10.5, 7.5) : '',
    // So far right that no sliver of it shows in a tight hand.
    hasFigure ? '' : shape(suit, 'translate(19 33) scale(2.5)'),
  ].join('');
}

/** The picture is kept open from the first time that it is asked for. */
export function facePicture(card: Card, look: CardLook): string {
  const window = look.hasFigure ? WINDOW[look.isSmall ? 'small' : 'large'] : '';
  const ink = (look.isSmall ? smallFace : largeFace)(card, cornerIndex(rankOf(card), look.cardLetters), look);
  return keepOpen(
    picture(`${paper(window)}<g fill="${suitColour(suitOf(card), look.fourColour)}">${ink}</g>`),
  );
}

export const BACK_PICTURE = picture(
  `${paper()}<rect x="-44.5" y="-64.5" width="89" height="129" rx="5" fill="#9c1f2b"/>` +
    `<path d="${FRAME}" fill="none" stroke="${CREAM}" stroke-width=".8"/><path d="${KNITTING}" fill="${CREAM}"/>`,
);
