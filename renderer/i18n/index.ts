import { createI18n } from 'vue-i18n';
import type { Language } from './language';

/** Each language is a folder with one file an area. A text's key is `<area>.<key>`. */
const FILES = { en: () => import('./en'), nb: () => import('./nb') };

export const i18n = createI18n({ legacy: false, locale: 'en' as string, fallbackLocale: false });

let wanted: Language | null = null;

/** Fetches a language's texts and switches to it. A phone loads only the one that it uses. */
export async function speak(language: Language): Promise<void> {
  wanted = language;
  const { default: files } = await FILES[language]();
  const areas = Object.entries(files).map(([path, texts]) => [path.replace(/^.*\/|\.ts$/g, ''), texts]);
  i18n.global.setLocaleMessage(language, Object.fromEntries(areas));
  if (wanted !== language) return;
  i18n.global.locale.value = language;
  document.documentElement.lang = language;
}
