interface LanguageFacts {
  /** The language's name for itself. */
  readonly name: string;
  /** The locale that formats its dates and numbers. */
  readonly region: string;
  /** Other language codes that mean this language. */
  readonly tags?: readonly string[];
  /** Languages whose speakers would rather read this one than the default. */
  readonly near?: readonly string[];
  /** The letters in the corners of the ace, king, queen and jack. */
  readonly letters: string;
}

/** A language is a line here, and a folder of the same name beside this file. */
const LIST = {
  nb: { name: 'Norsk', region: 'nb-NO', tags: ['nn', 'no'], near: ['da', 'sv', 'se'], letters: 'E K D Kn' },
  en: { name: 'English', region: 'en-GB', letters: 'A K Q J' },
};

export type Language = keyof typeof LIST;

export const LANGUAGE_FACTS: Readonly<Record<Language, LanguageFacts>> = LIST;
export const LANGUAGES = Object.keys(LIST) as readonly Language[];
export const DEFAULT_LANGUAGE: Language = 'en';
export const CARD_LETTERS = [...new Set(Object.values(LIST).map(({ letters }) => letters))].sort();

export function isLanguage(value: unknown): value is Language {
  return LANGUAGES.some((language) => language === value);
}

/** The first of the wanted languages that we have texts for. They are written as `nb-NO` or `nb_NO.UTF-8`. */
export function languageFor(wanted: readonly string[], { orNear = true } = {}): Language {
  const spoken = wanted.map((tag) => {
    const [code = ''] = tag.toLowerCase().split(/[-_.]/);
    const listing = (fact: 'tags' | 'near'): Language | undefined =>
      LANGUAGES.find((language) => LANGUAGE_FACTS[language][fact]?.includes(code));
    return isLanguage(code) ? code : (listing('tags') ?? (orNear && listing('near')));
  });
  return spoken.find(isLanguage) ?? DEFAULT_LANGUAGE;
}
