import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { fromRoot } from '../machine/paths.ts';

const PACKAGE_FOLDER = /^.*\/node_modules\/(@[^/]+\/)?[^./][^/]*/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
const RULE = '-'.repeat(80);

const INTRODUCTION = `Bondebridge: third-party licences

The court figures are from Adrian Kennard's playing cards (CC0), by way of @letele/playing-cards.
The typeface is Inter, by the Inter Project Authors (SIL Open Font License 1.1).
The icons in the interface are from Lucide (ISC).

The desktop app also holds Electron and Chromium, whose licences come with it as
LICENSE.electron.txt and LICENSES.chromium.html.`;

/** Its figures are extracted at build time, so none of its modules is in a bundle. */
const COURT_FIGURES = fromRoot('node_modules/@letele/playing-cards');

function notice(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (!license && texts.length === 0) throw new Error(`${name} is bundled, but states no licence`);
  return [`${name} ${version}${license ? ` (${license})` : ''}`, ...texts].join('\n\n');
}

/** Writes one file with the licence of every package whose code or assets went into any of the bundles. */
export function licences(path: string): Plugin {
  const folders = new Set([COURT_FIGURES]);
  return {
    name: 'licences',
    apply: 'build',
    generateBundle(_, bundle) {
      const sources = Object.values(bundle).flatMap((output) =>
        output.type === 'chunk'
          ? output.moduleIds
          : output.originalFileNames.map((name) => resolve(this.environment.config.root, name)),
      );
      for (const source of sources.filter((source) => !source.startsWith('\0'))) {
        const folder = PACKAGE_FOLDER.exec(source.replaceAll('\\', '/'))?.[0];
        if (folder) folders.add(folder);
      }
    },
    buildApp: {
      order: 'post',
      handler() {
        const notices = [...new Set([...folders].map(notice))].sort();
        // The mark tells a browser that is given no charset that this is UTF-8.
        writeFileSync(path, `\uFEFF${[INTRODUCTION, ...notices].join(`\n\n${RULE}\n\n`)}\n`);
        return Promise.resolve();
      },
    },
  };
}
