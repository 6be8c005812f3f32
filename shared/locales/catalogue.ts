import type { Language } from './languages';

export interface Texts {
  readonly [key: string]: string | Texts;
}

/** What is loaded together. A phone takes `first` to join and play a hand, and `rest` when it needs more. */
export type Part = 'first' | 'rest' | 'host' | 'html';

/** An area that is not named here is in `rest`. */
const AREAS: Readonly<Record<Exclude<Part, 'rest'>, readonly string[]>> = {
  first: [
    'app',
    'cards',
    'common',
    'errors',
    'events',
    'faces',
    'hand',
    'join',
    'lobby',
    'round',
    'rules',
    'takeBack',
  ],
  host: ['command', 'native'],
  html: ['browser'],
};

const FILES = import.meta.glob<Texts>('./*/*.ts', { eager: true, import: 'default' });

function partOf(area: string): string {
  return Object.entries(AREAS).find(([, areas]) => areas.includes(area))?.[0] ?? 'rest';
}

/**
 * A language's texts by area, or one part of them. A text's key is `<area>.<key>`, after its file.
 * This is for the build and for tests: the product gets its texts compiled, from `virtual:texts/…`.
 */
export function textsOf(language: Language, part?: Part): Readonly<Record<string, Texts>> {
  const areas = Object.entries(FILES).flatMap(([path, texts]) => {
    const [, folder, area = ''] = path.replace(/\.ts$/, '').split('/');
    return folder === language && (!part || partOf(area) === part) ? [[area, texts] as const] : [];
  });
  return Object.fromEntries(areas);
}
