import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { fromRoot } from '../machine/paths.ts';

// The package has no types.
const subsetFont = createRequire(import.meta.url)('subset-font') as (
  font: Buffer,
  text: string,
  options: object,
) => Promise<Buffer>;

const INTER = fromRoot('node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2');
const FRAUNCES = fromRoot('node_modules/@fontsource/fraunces/files/fraunces-latin-600-normal.woff2');
const FOLDER = fromRoot('node_modules/.cache/fonts');

function charactersBetween(first: number, last: number): string {
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, step) => first + step));
}

const ASCII = charactersBetween(0x20, 0x7e);
const WEIGHTS = { wght: { min: 400, max: 850 } };

/**
 * The ranges in renderer/styles/fonts.css follow these. Most tables need only the common letters. The digits are a font of their own, because Inter's
 * tabular style also widens the hyphen, which pulls a name like Åse-Marie apart. The wordmark is all that a
 * phone needs of the headings' face to join.
 */
const CUTS = [
  {
    name: 'inter-common',
    source: INTER,
    text: `${ASCII}\u00a0«·»ÅÆÉ×Øåæéø–’“”…›−`,
    feature: 'kern',
    axes: WEIGHTS,
  },
  {
    name: 'inter-rare',
    source: INTER,
    text: `${charactersBetween(0xa1, 0xff)}—‘‹`,
    feature: 'kern',
    axes: WEIGHTS,
  },
  { name: 'inter-digits', source: INTER, text: '0123456789', feature: 'tnum', axes: WEIGHTS },
  { name: 'headings', source: FRAUNCES, text: `${ASCII}ÆØÅæøåÄÖÜäöüÉéèáóô«»–’…`, feature: 'kern' },
  { name: 'wordmark', source: FRAUNCES, text: 'Bondebridge', feature: 'kern' },
];

/** These letters of Inter in bold, as a TrueType file. */
export function boldInter(letters: string): Promise<Buffer> {
  return subsetFont(readFileSync(INTER), letters, { targetFormat: 'sfnt', variationAxes: { wght: 720 } });
}

/** Cuts the fonts down to what both languages need, which halves them. Styles find the cuts under `@font-cut`. */
export function cutFont(): Plugin {
  return {
    name: 'cut-font',
    config: () => ({ resolve: { alias: { '@font-cut': FOLDER } } }),
    applyToEnvironment: ({ name }) => name === 'client',
    async buildStart() {
      mkdirSync(FOLDER, { recursive: true });
      for (const { name, source, text, feature, axes } of CUTS) {
        const font = await subsetFont(readFileSync(source), text, {
          targetFormat: 'woff2',
          keepFeatures: [feature],
          noHinting: source === FRAUNCES,
          variationAxes: axes,
        });
        writeFileSync(join(FOLDER, `${name}.woff2`), font);
      }
    },
  };
}
