import parts from 'virtual:texts/page';
import { markRaw } from 'vue';
import { createI18n } from 'vue-i18n';
import { DEFAULT_LANGUAGE, LANGUAGE_FACTS, type Language } from '../../shared/locales/languages';

export const i18n = createI18n({ legacy: false, locale: DEFAULT_LANGUAGE as string, fallbackLocale: false });

let wanted = DEFAULT_LANGUAGE;
let needsRest = false;

async function load(language: Language, part: 'first' | 'rest'): Promise<void> {
  const { default: texts } = await parts[language][part]();
  const areas: Record<string, object> = i18n.global.getLocaleMessage(language);
  // Texts never change, and making each one reactive is slow on an old phone.
  for (const [name, area] of Object.entries(texts)) areas[name] = markRaw(area);
  i18n.global.setLocaleMessage(language, areas);
}

/** A phone loads only its own language, and at first only the areas for joining and playing a hand. */
export async function setLanguage(language: Language): Promise<void> {
  wanted = language;
  await Promise.all([load(language, 'first'), needsRest && load(language, 'rest')]);
  if (wanted !== language) return;
  i18n.global.locale.value = language;
  document.documentElement.lang = language;
}

export async function loadAllTexts(): Promise<void> {
  needsRest = true;
  await setLanguage(wanted);
}

/** The locale that formats dates, numbers and lists in the current language. */
export function region(): string {
  return LANGUAGE_FACTS[i18n.global.locale.value as Language].region;
}

/** "A, B and C". */
export function listText(items: readonly (string | number)[]): string {
  return new Intl.ListFormat(region()).format(items.map(String));
}
