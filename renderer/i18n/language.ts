export const LANGUAGES = ['nb', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

export function isLanguage(value: unknown): value is Language {
  return LANGUAGES.some((language) => language === value);
}

/** The first of the device's languages that we speak. Bokmål also serves its close neighbours. */
export function languageFor(wanted: readonly string[]): Language {
  const known = wanted.find((tag) => /^(nb|nn|no|da|sv|se|en)\b/i.test(tag));
  return known === undefined || /^en/i.test(known) ? 'en' : 'nb';
}
