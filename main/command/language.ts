import { languageFor, type Language } from '../../shared/locales/languages';

/**
 * Windows sets none of the variables, and there Node knows the system's locale. A terminal has no
 * switch to undo a guess with, so it gets no neighbouring language.
 */
export function terminalLanguage({ LC_ALL, LC_MESSAGES, LANG } = process.env): Language {
  const locale = LC_ALL || LC_MESSAGES || LANG || new Intl.DateTimeFormat().resolvedOptions().locale;
  return languageFor([locale], { orNear: false });
}
