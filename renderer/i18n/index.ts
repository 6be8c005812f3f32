import { createI18n } from 'vue-i18n';
import type { Language } from './language';

/**
 * Each language is a folder with one file an area, and a text's key is `<area>.<key>`.
 * A phone loads only its own language, and at first only the areas for joining and playing a hand.
 */
const BUNDLES = {
  en: { first: () => import('./bundles/en-first'), rest: () => import('./bundles/en-rest') },
  nb: { first: () => import('./bundles/nb-first'), rest: () => import('./bundles/nb-rest') },
};

export const i18n = createI18n({ legacy: false, locale: 'en' as string, fallbackLocale: false });

const loaded = new Set<object>();
let wanted: Language = 'en';
let needsRest = false;

async function load(language: Language, part: 'first' | 'rest'): Promise<void> {
  const { default: files } = await BUNDLES[language][part]();
  if (loaded.has(files)) return;
  loaded.add(files);
  const areas = Object.entries(files).map(
    ([path, texts]) => [path.replace(/^.*\/|\.ts$/g, ''), texts] as const,
  );
  i18n.global.mergeLocaleMessage(language, Object.fromEntries(areas));
}

export async function speak(language: Language): Promise<void> {
  wanted = language;
  await Promise.all([load(language, 'first'), needsRest && load(language, 'rest')]);
  if (wanted !== language) return;
  i18n.global.locale.value = language;
  document.documentElement.lang = language;
}

export async function loadAllTexts(): Promise<void> {
  needsRest = true;
  await speak(wanted);
}
