import parts from 'virtual:texts/page';
import { createI18n } from 'vue-i18n';
import { DEFAULT_LANGUAGE, type Language } from '../../shared/locales/languages';

export const i18n = createI18n({ legacy: false, locale: DEFAULT_LANGUAGE as string, fallbackLocale: false });

const loaded = new Set<object>();
let wanted = DEFAULT_LANGUAGE;
let needsRest = false;

async function load(language: Language, part: 'first' | 'rest'): Promise<void> {
  const { default: texts } = await parts[language][part]();
  if (loaded.has(texts)) return;
  loaded.add(texts);
  i18n.global.mergeLocaleMessage(language, texts);
}

/** A phone loads only its own language, and at first only the areas for joining and playing a hand. */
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
