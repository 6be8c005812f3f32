import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { fromRoot } from '../machine/paths.ts';

const LIST = 'licences.json';
const RULE = '-'.repeat(80);

const INTRODUCTION = `Bondebridge: third-party licences

The court figures are from Adrian Kennard's playing cards (CC0), by way of @letele/playing-cards.
The animals are adapted from Fluent Emoji, copyright Microsoft Corporation (MIT), by way of Iconify.
The typefaces are Inter, by the Inter Project Authors, and Fraunces, by the Fraunces Project Authors
(both SIL Open Font License 1.1).
The icons in the interface are from Lucide (ISC).

The desktop app also holds Electron and Chromium, whose licences come with it as
LICENSE.electron.txt and LICENSES.chromium.html.`;

/** The build cuts the figures and the font out of these, so Vite sees none of their modules. */
const ARTWORK = ['@letele/playing-cards', '@fontsource-variable/inter', '@fontsource/fraunces'];

interface Licence {
  readonly name: string;
  readonly version: string;
  readonly identifier?: string;
  readonly text?: string;
}

function licenceOf(name: string): Licence {
  const read = (file: string): string => readFileSync(fromRoot('node_modules', name, file), 'utf8').trim();
  const { version, license } = JSON.parse(read('package.json'));
  return { name, version, identifier: license, text: read('LICENSE') };
}

/** Its package states the licence, and has no file with the text. */
function emojiLicence(): Licence {
  const name = '@iconify-json/fluent-emoji-flat';
  const { version, license } = JSON.parse(
    readFileSync(fromRoot('node_modules', name, 'package.json'), 'utf8'),
  );
  return {
    name,
    version,
    identifier: license,
    text: readFileSync(fromRoot('scripts/build/fluent-emoji-licence.txt'), 'utf8'),
  };
}

function notice({ name, version, identifier, text = '' }: Licence): string {
  if (!identifier && !text) throw new Error(`${name} is bundled, but states no licence`);
  return `${name} ${version}${identifier ? ` (${identifier})` : ''}\n\n${text}`.trim();
}

/** Vite lists the licences of each bundle. This joins the lists into one file to read. */
export function licences(path: string): Plugin {
  return {
    name: 'licences',
    config: () => ({ build: { license: { fileName: LIST } } }),
    buildApp: {
      order: 'post',
      async handler({ environments }) {
        const lists = Object.values(environments).map(({ config }) => join(config.build.outDir, LIST));
        const bundled = lists.flatMap((list): Licence[] => JSON.parse(readFileSync(list, 'utf8')));
        for (const list of lists) for (const ending of ['', '.gz']) rmSync(list + ending, { force: true });
        const notices = [
          ...new Set([...bundled, ...ARTWORK.map(licenceOf), emojiLicence()].map(notice)),
        ].sort();
        // The mark tells a browser that is given no charset that this is UTF-8.
        writeFileSync(path, `\uFEFF${[INTRODUCTION, ...notices].join(`\n\n${RULE}\n\n`)}\n`);
      },
    },
  };
}
