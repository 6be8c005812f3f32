import { Blob, Face, Font } from 'harfbuzzjs';
import svgPath from 'svgpath';
import type { Plugin } from 'vite';
import { CARD_LETTERS } from '../../shared/locales/languages.ts';
import { boldInter } from './font.ts';

const MODULE = 'virtual:card-indices';
const INDICES = [
  ...'2 3 4 5 6 7 8 9 10'.split(' '),
  ...CARD_LETTERS.flatMap((letters) => letters.split(' ')),
];
/** The height of a capital in the outlines. */
const HEIGHT = 100;
/** The space between two letters, in the same units. */
const GAP = 9;

function glyphOf(font: Font, letter: string): { path: string; left: number; width: number; height: number } {
  const glyph = font.nominalGlyph(letter.codePointAt(0) ?? 0);
  const extents = glyph === undefined ? undefined : font.glyphExtents(glyph);
  if (glyph === undefined || !extents) throw new Error(`Inter has no "${letter}" for the cards`);
  return {
    path: font.glyphToPath(glyph),
    left: extents.xBearing,
    width: extents.width,
    height: extents.yBearing,
  };
}

/** The outline stands on y = 0, and its ink goes from x = 0 to `width`. */
function outlineOf(font: Font, index: string): { path: string; width: number } {
  const scale = HEIGHT / glyphOf(font, 'K').height;
  let [path, x] = ['', 0];
  for (const glyph of [...index].map((letter) => glyphOf(font, letter))) {
    path += svgPath(glyph.path)
      .translate(-glyph.left)
      .scale(scale, -scale)
      .translate(x)
      .round(1)
      .rel()
      .round(1)
      .toString();
    x += glyph.width * scale + GAP;
  }
  return { path, width: Math.round(x - GAP) };
}

/** A card is a picture, which cannot use the page's fonts. So its indices come as outlines, from `virtual:card-indices`. */
export function cardIndices(): Plugin {
  return {
    name: 'card-indices',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      const font = new Font(new Face(new Blob(await boldInter(INDICES.join('')))));
      const outlines = INDICES.map((index) => [index, outlineOf(font, index)]);
      return `export default ${JSON.stringify(Object.fromEntries(outlines))};`;
    },
  };
}
