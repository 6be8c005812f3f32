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
const FOLDER = fromRoot('node_modules/.cache/inter');

function charactersBetween(first: number, last: number): string {
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, step) => first + step));
}

/**
 * The ranges in renderer/styles/fonts.css follow these. The digits are a font of their own, because Inter's
 * tabular style also widens the hyphen, which pulls a name like Åse-Marie apart.
 */
const CUTS = [
  {
    name: 'text',
    text: `${charactersBetween(0x20, 0x7e)}${charactersBetween(0xa0, 0xff)}–—‘’“”…‹›−`,
    feature: 'kern',
  },
  { name: 'digits', text: '0123456789', feature: 'tnum' },
];

/** Cuts Inter down to what both languages need, which halves it. Styles find the cuts under `@inter-cut`. */
export function cutFont(): Plugin {
  return {
    name: 'cut-font',
    config: () => ({ resolve: { alias: { '@inter-cut': FOLDER } } }),
    applyToEnvironment: ({ name }) => name === 'client',
    async buildStart() {
      mkdirSync(FOLDER, { recursive: true });
      for (const { name, text, feature } of CUTS) {
        const font = await subsetFont(readFileSync(INTER), text, {
          targetFormat: 'woff2',
          keepFeatures: [feature],
          variationAxes: { wght: { min: 400, max: 850 } },
        });
        writeFileSync(join(FOLDER, `inter-${name}.woff2`), font);
      }
    },
  };
}
