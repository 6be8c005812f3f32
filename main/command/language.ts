export type Language = 'nb' | 'en';

/** Windows sets none of the variables, and there Node knows the system's locale. */
export function terminalLanguage({ LC_ALL, LC_MESSAGES, LANG } = process.env): Language {
  const locale = LC_ALL || LC_MESSAGES || LANG || new Intl.DateTimeFormat().resolvedOptions().locale;
  return /^(nb|nn|no)([-_.]|$)/.test(locale) ? 'nb' : 'en';
}
