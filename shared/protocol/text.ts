import { MAX_NAME_LENGTH } from './limits';

// Control characters and direction overrides would garble the text around a name.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u200B\u202A-\u202E\u2066-\u2069\uFEFF]/gu;
const INVISIBLE = /[\s\p{Default_Ignorable_Code_Point}]/gu;
/** Stops one character from being piled high with marks. The longest emoji has 15 code units. */
const MAX_CODE_UNITS_A_CHARACTER = 16;

/** Safe to show or print: on one line, and with nothing that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[\t-\r\u2028\u2029]/g, ' ').replace(UNPRINTABLE, '');
}

/** What someone typed, on one line and without stray spaces. */
export function tidyText(text: string): string {
  return text.replace(/\s/gu, ' ').replace(UNPRINTABLE, '').replace(/ +/g, ' ').trim().normalize('NFC');
}

/** The characters as people see them. Old browsers have no segmenter, and get code points. */
export function characters(text: string): string[] {
  if (typeof Intl.Segmenter !== 'function') return Array.from(text);
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** Names that differ only in case, spaces or Unicode form have the same key. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').toUpperCase().toLowerCase().replace(INVISIBLE, '').normalize('NFKC');
}

export function isTooLong(text: string, limit: number): boolean {
  if (text.length > limit * MAX_CODE_UNITS_A_CHARACTER) return true;
  const all = characters(text);
  return all.length > limit || all.some((character) => character.length > MAX_CODE_UNITS_A_CHARACTER);
}

export type NameProblem = 'name-empty' | 'name-too-long' | 'name-taken';

/** Why a tidied name cannot be used beside the `taken` ones, or null. */
export function checkName(
  name: string,
  taken: readonly string[],
  limit = MAX_NAME_LENGTH,
): NameProblem | null {
  const key = nameKey(name);
  if (key === '') return 'name-empty';
  if (isTooLong(name, limit)) return 'name-too-long';
  return taken.some((other) => nameKey(other) === key) ? 'name-taken' : null;
}
