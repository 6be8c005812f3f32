import { i18n } from '../renderer/i18n';
import { textsOf } from '../shared/locales/catalogue';
import type { Language } from '../shared/locales/languages';

/** Gives the page's wording all the real texts of one language. A missing one throws. */
export function speakInTest(language: Language) {
  i18n.global.mergeLocaleMessage(language, textsOf(language));
  i18n.global.locale.value = language;
  i18n.global.setMissingHandler((_, key) => {
    throw new Error(`No text for ${key}`);
  });
  return i18n.global.t;
}
