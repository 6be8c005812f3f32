export type Language = 'nb' | 'en';

/** Node takes its locale from LC_ALL, LC_MESSAGES or LANG, and on Windows from the system. */
export function terminalLanguage(locale = new Intl.DateTimeFormat().resolvedOptions().locale): Language {
  return /^(nb|nn|no)\b/.test(locale) ? 'nb' : 'en';
}
