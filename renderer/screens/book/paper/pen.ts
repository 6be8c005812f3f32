import { characters } from '../../../../shared/protocol';
import { isolate } from '../../../components/base/names';
import type { Profile } from '../../../components/base/player-colours';
import { PORTRAIT_SIDE, portraitOf, type Mood } from '../../../components/base/portrait';
import type { FaceMark, PathMark, TextMark } from './drawing';

export const INK = '#1d2723';
export const SOFT_INK = '#535e57';
export const RULE = '#c5d3d9';
export const FONT = "'Inter Variable', system-ui, sans-serif";

/** Text that is too wide shrinks this far before it is cut. */
const SMALLEST_SHARE = 0.7;

type Style = Partial<Pick<TextMark, 'size' | 'weight' | 'colour' | 'anchor'>>;

export function fontOf({ weight, size }: Pick<TextMark, 'weight' | 'size'>): string {
  return `${weight} ${size}px ${FONT}`;
}

const ruler = document.createElement('canvas').getContext('2d');

export function widthOf(mark: TextMark): number {
  if (!ruler) return 0;
  ruler.font = fontOf(mark);
  return ruler.measureText(mark.text).width;
}

export function write(text: string | number, x: number, y: number, style: Style = {}): TextMark {
  return {
    kind: 'text',
    text: String(text),
    x,
    y,
    size: 12,
    weight: 450,
    colour: INK,
    anchor: 'start',
    ...style,
  };
}

/** The text within `maxWidth`, and isolated so that a name written from the right stays in its place. */
export function fitted(mark: TextMark, maxWidth: number): TextMark {
  const size = mark.size * Math.min(1, Math.max(SMALLEST_SHARE, (maxWidth - 1) / widthOf(mark)));
  const kept = characters(mark.text);
  let text = mark.text;
  while (kept.length > 1 && widthOf({ ...mark, size, text }) > maxWidth) {
    kept.pop();
    text = `${kept.join('')}…`;
  }
  return { ...mark, size, text: isolate(text) };
}

/** The text broken between words, into lines that go downwards from the mark's. */
export function wrapped(mark: TextMark, maxWidth: number): TextMark[] {
  const lines: string[] = [];
  for (const word of mark.text.split(' ').filter(Boolean)) {
    const longer = `${lines[lines.length - 1]} ${word}`;
    if (lines.length > 0 && widthOf({ ...mark, text: longer }) < maxWidth) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((text, index) => fitted({ ...mark, text, y: mark.y + 1.4 * mark.size * index }, maxWidth));
}

export function line(x1: number, y1: number, x2: number, y2: number, stroke = RULE, width = 1): PathMark {
  return { kind: 'path', path: `M${x1} ${y1}L${x2} ${y2}`, stroke, width };
}

/** A player's face, centred on the point. */
export function playerMark(player: Profile, x: number, y: number, size: number, mood?: Mood): FaceMark {
  return {
    kind: 'face',
    strokes: portraitOf(player, mood),
    at: [x - size / 2, y - size / 2, size / PORTRAIT_SIDE],
  };
}
