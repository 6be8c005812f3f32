import { LANGUAGE_FACTS, type Language } from '../../shared/locales/languages';
import { i18n } from './index';

/** The locale that formats dates, numbers and lists in the current language. */
export function region(): string {
  return LANGUAGE_FACTS[i18n.global.locale.value as Language].region;
}

/** "A, B and C". */
export function listText(items: readonly (string | number)[]): string {
  return new Intl.ListFormat(region()).format(items.map(String));
}
