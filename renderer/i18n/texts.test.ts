import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createI18n } from 'vue-i18n';
import { CLOSE_CODES, DISK_PROBLEMS, ERROR_CODES, FILE_CAUSES } from '../../shared/protocol';
import enFirst from './bundles/en-first';
import enRest from './bundles/en-rest';
import nbFirst from './bundles/nb-first';
import nbRest from './bundles/nb-rest';
import { languageFor } from './language';

const RENDERER = resolve(import.meta.dirname, '..');

function flatten(texts: unknown, key: string): [string, string][] {
  if (typeof texts === 'string') return [[key, texts]];
  return Object.entries(texts as object).flatMap(([name, inner]) => flatten(inner, `${key}.${name}`));
}

function textsIn(...bundles: Record<string, object>[]) {
  const files = bundles.flatMap((bundle) => Object.entries(bundle));
  return new Map(files.flatMap(([path, texts]) => flatten(texts, /(\w+)\.ts$/.exec(path)![1]!)));
}

const en = textsIn(enFirst, enRest);
const nb = textsIn(nbFirst, nbRest);
const areas = new Set([...en.keys()].map((key) => key.split('.')[0]));

const sources = readdirSync(RENDERER, { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.(ts|vue)$/.test(file) && !/\.test\.ts$|^i18n/.test(file))
  .map((file) => join(RENDERER, file));

/** Whatever is handed to `t`, and any other quoted text that starts like a key. */
function keysUsedIn(file: string): string[] {
  const source = readFileSync(file, 'utf8');
  const quoted = source.matchAll(/(\bt\(\s*)?(?:['`]|\stext=")(\w+)(\.(?:[\w.-]|\$\{[^}]*\})+)['`"]/g);
  return [...quoted]
    .filter(([, call, area]) => call ?? areas.has(area))
    .map(([, , area, rest]) => area! + rest!);
}

/** A key may have a part that is filled in, or name a group of texts. */
function matching(key: string, texts: Map<string, string>): string[] {
  const pattern = new RegExp(
    `^${key
      .split(/\$\{[^}]*\}/)
      .map((part) => part.replaceAll('.', '\\.'))
      .join('.+')}(\\.|$)`,
  );
  return [...texts.keys()].filter((known) => pattern.test(known));
}

function missingKeys(files: Iterable<string>, texts: Map<string, string>): string[] {
  return [...files].flatMap((file) =>
    keysUsedIn(file)
      .filter((key) => matching(key, texts).length === 0)
      .map((key) => `${key} in ${relative(RENDERER, file)}`),
  );
}

/** The files that load together with these, as against later. */
function withStaticImports(...entries: string[]): Set<string> {
  const files = new Set(entries.map((entry) => join(RENDERER, entry)));
  for (const file of files) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(/^import (?!type)[^;]*? from '(\.[^']+)'/gm)) {
      const target = resolve(dirname(file), path!);
      const found = [target, `${target}.ts`].find((each) => /\.(ts|vue)$/.test(each) && existsSync(each));
      if (found?.startsWith(RENDERER)) files.add(found);
    }
  }
  return files;
}

describe('the two languages', () => {
  test('have the same texts, and none is blank', () => {
    expect([...nb.keys()].sort()).toEqual([...en.keys()].sort());
    expect([...en, ...nb].filter(([, text]) => text.trim() === '')).toEqual([]);
  });

  test('fill in the same values', () => {
    const values = (text = '') => [...new Set(text.match(/\{\w+\}/g))].sort().join();
    expect([...en].filter(([key, text]) => values(text) !== values(nb.get(key)))).toEqual([]);
  });

  test('hold no character that the message format would choke on', () => {
    for (const [key, text] of [...en, ...nb]) {
      const { t } = createI18n({ legacy: false, locale: 'en', messages: { en: { text } } }).global;
      expect(() => t('text'), key).not.toThrow();
    }
  });

  test('explain every refusal, goodbye, pause and file problem', () => {
    const keys = [
      ...ERROR_CODES.map((code) => `errors.${code}`),
      ...Object.keys(CLOSE_CODES).map((reason) => `errors.bye.${reason}`),
      ...DISK_PROBLEMS.map((problem) => `common.paused.${problem}`),
      ...FILE_CAUSES.map((cause) => `errors.file.${cause}`),
    ];
    expect(keys.filter((key) => !en.has(key))).toEqual([]);
  });
});

describe('the source', () => {
  test('uses only texts that exist', () => {
    expect(sources.flatMap(keysUsedIn).length).toBeGreaterThan(100);
    expect(missingKeys(sources, en)).toEqual([]);
  });

  test('uses every text', () => {
    const used = new Set(sources.flatMap(keysUsedIn).flatMap((key) => matching(key, en)));
    expect([...en.keys()].filter((key) => !used.has(key))).toEqual([]);
  });

  test('needs only the first texts to join and to play a hand', () => {
    const files = withStaticImports('main.ts', 'screens/hand/HandScreen.vue');
    expect(files).toContain(join(RENDERER, 'screens/lobby/SeatList.vue'));
    expect([...missingKeys(files, textsIn(enFirst)), ...missingKeys(files, textsIn(nbFirst))]).toEqual([]);
  });
});

test.each([
  [['nb-NO', 'en'], 'nb'],
  [['nn'], 'nb'],
  [['no'], 'nb'],
  [['da-DK'], 'nb'],
  [['pl', 'nb', 'en'], 'nb'],
  [['en-GB', 'nb'], 'en'],
  [['nl', 'de'], 'en'],
  [[], 'en'],
])('a device that wants %j gets %s', (wanted, language) => {
  expect(languageFor(wanted)).toBe(language);
});
