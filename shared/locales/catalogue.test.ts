import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { compiled } from '../../scripts/build/texts';
import { fromRoot } from '../../scripts/machine/paths';
import { CLOSE_CODES, DISK_PROBLEMS, ERROR_CODES, FILE_CAUSES } from '../protocol';
import { textsOf, type Part } from './catalogue';
import { languageFor, LANGUAGES, type Language } from './languages';

const RENDERER = fromRoot('renderer');

function flatten(texts: unknown, key: string): [string, string][] {
  if (typeof texts === 'string') return [[key, texts]];
  return Object.entries(texts as object).flatMap(([name, inner]) => flatten(inner, `${key}.${name}`));
}

function textsIn(language: Language, ...parts: Part[]) {
  const areas = parts.flatMap((part) => Object.entries(textsOf(language, part)));
  return new Map(areas.flatMap(([area, texts]) => flatten(texts, area)));
}

function sourcesIn(folder: string): string[] {
  return readdirSync(fromRoot(folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(ts|vue)$/.test(file) && !file.endsWith('.test.ts'))
    .map((file) => fromRoot(folder, file));
}

const PARTS: Part[] = ['first', 'rest', 'host', 'html'];
const en = textsIn('en', ...PARTS);

/** Whatever is handed to `t`, and any other quoted text that starts like a key. */
function keysUsedIn(file: string, texts: Map<string, string>): string[] {
  const areas = new Set([...texts.keys()].map((key) => key.split('.')[0]));
  const source = readFileSync(file, 'utf8');
  const quoted = source.matchAll(
    /(\bt\(\s*)?(?:['`]|\s(?:text|keypath)=")(\w+)(\.(?:[\w.-]|\$\{[^}]*\})+)['`"]/g,
  );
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

function missingKeys(files: Iterable<string>, texts: Map<string, string>, known = texts): string[] {
  return [...files].flatMap((file) =>
    keysUsedIn(file, known)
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

test('every folder is a language in the list', () => {
  const folders = readdirSync(import.meta.dirname, { withFileTypes: true }).filter((each) =>
    each.isDirectory(),
  );
  expect(folders.map(({ name }) => name).sort()).toEqual([...LANGUAGES].sort());
});

describe.each(LANGUAGES)('the language %s', (language) => {
  const texts = textsIn(language, ...PARTS);

  test('has every text, and none is blank', () => {
    expect([...texts.keys()].sort()).toEqual([...en.keys()].sort());
    expect([...texts].filter(([, text]) => text.trim() === '')).toEqual([]);
  });

  test('fills in the same values as English', () => {
    const values = (text = '') => [...new Set(text.match(/\{\w+\}/g))].sort().join();
    expect([...en].filter(([key, text]) => values(text) !== values(texts.get(key)))).toEqual([]);
  });

  test('compiles', () => {
    expect(() => compiled(textsOf(language))).not.toThrow();
  });
});

test('a slip in a text is named', () => {
  expect(() => compiled({ greeting: 'Hello {name' })).toThrow('in the text: Hello {name');
});

test('every refusal, goodbye, pause and file problem is explained', () => {
  const keys = [
    ...ERROR_CODES.map((code) => `errors.${code}`),
    ...Object.keys(CLOSE_CODES).map((reason) => `errors.bye.${reason}`),
    ...DISK_PROBLEMS.map((problem) => `common.paused.${problem}`),
    ...FILE_CAUSES.map((cause) => `errors.file.${cause}`),
    ...FILE_CAUSES.map((cause) => `command.sheet.${cause}`),
  ];
  expect(keys.filter((key) => !en.has(key))).toEqual([]);
});

describe.each([
  ['renderer', textsIn('en', 'first', 'rest')],
  ['main', textsIn('en', 'host')],
])('the source in %s', (folder, texts) => {
  const sources = sourcesIn(folder);

  test('uses only texts that it is given', () => {
    expect(missingKeys(sources, texts)).toEqual([]);
  });

  test('uses every text that it is given', () => {
    const keys = sources.flatMap((file) => keysUsedIn(file, texts));
    const used = new Set(keys.flatMap((key) => matching(key, texts)));
    expect(used.size).toBeGreaterThan(50);
    expect([...texts.keys()].filter((key) => !used.has(key))).toEqual([]);
  });
});

test('the first texts are enough to join and to play a hand', () => {
  const files = withStaticImports('main.ts', 'screens/hand/HandScreen.vue');
  expect(files).toContain(join(RENDERER, 'seats/SeatList.vue'));
  expect(missingKeys(files, textsIn('en', 'first'), en)).toEqual([]);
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
