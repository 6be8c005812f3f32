import { daysBegun, daysNamed, type DayTest } from './calendar';

/** One part of a search. A game meets it by its day, or else by having `word` in its text. */
export interface Term {
  readonly word: string;
  readonly days?: DayTest;
}

const FILLERS = new Set(['i', 'på', 'den', 'fra', 'in', 'on', 'at', 'of', 'the']);
const LONGEST_PHRASE = 3;

/** "26" is 2026. */
function isYear(year: number, typed: string | undefined): boolean {
  return typed === undefined || year % 10 ** typed.length === Number(typed);
}

/** The day goes before the month, unless that cannot be: "4/23". */
function daysInFigures(word: string): DayTest | undefined {
  const iso = /^(\d{4})[-./](\d\d?)(?:[-./](\d\d?))?[-./]?$/.exec(word);
  const monthAndYear = /^(\d\d?)[-./](\d{4})$/.exec(word);
  const usual = /^(\d\d?)[-./](\d\d?)(?:[-./](\d{4}|\d\d))?[-./]?$/.exec(word);
  const packed = /^(\d\d)(\d\d)(\d{4}|\d\d)$/.exec(word);
  const on = (date?: string, month?: string, year?: string): DayTest => {
    return (day) =>
      day.month === Number(month) &&
      (date === undefined || day.date === Number(date)) &&
      isYear(day.year, year);
  };
  if (iso) return on(iso[3], iso[2], iso[1]);
  if (monthAndYear) return on(undefined, monthAndYear[1], monthAndYear[2]);
  const [, first, second, year] = usual ?? packed ?? [];
  if (first === undefined) return undefined;
  return Number(second) > 12 ? on(second, first, year) : on(first, second, year);
}

/** Before a month's name a number is the day. After it, two plain digits may also be the year. */
function daysOfNumber(word: string, mayBeYear: boolean): DayTest | undefined {
  const [, digits, ending] = /^(\d\d?)(\.|st|nd|rd|th)?$/.exec(word) ?? [];
  if (digits === undefined) return undefined;
  const isAlsoYear = mayBeYear && digits.length === 2 && ending === undefined;
  return ({ date, year }) => date === Number(digits) || (isAlsoYear && isYear(year, digits));
}

function wordsOf(search: string): string[] {
  return search
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/\b1\. ?(?=påskedag|juledag)/, 'første ')
    .replace(/\b2\. ?(?=påskedag|juledag)/, 'andre ')
    .replace(/(\d[-./]) +(?=\d)/g, '$1')
    .replace(/(\d)(st|nd|rd|th)\b/g, '$1.')
    .replace(/(\d\.?)(?=\p{L})|(\p{L})[-.]?(?=\d)/gu, '$1$2 ')
    .replace(/(\p{L})\./gu, '$1 ')
    .replace(/(?<=\d\. *)jul\b/, 'juli')
    .split(/[\s,]+/)
    .filter(Boolean);
}

/** Words, with those that name days together, such as "i fjor", as one. */
function namedTerms(words: readonly string[]): Term[] {
  const terms: Term[] = [];
  for (let index = 0; index < words.length;) {
    const joined = (length: number): string => words.slice(index, index + length).join('');
    let length = LONGEST_PHRASE;
    while (length > 1 && !daysNamed(joined(length))) length--;
    const word = joined(length);
    terms.push({ word, days: daysNamed(word) ?? daysBegun(word) });
    index += length;
  }
  return terms;
}

/** A search read as a date, perhaps with names beside it. Null when nothing in it is a date. */
export function dateTerms(search: string): Term[] | null {
  const terms = namedTerms(wordsOf(search)).filter(({ word }) => !FILLERS.has(word));
  const firstNamed = terms.findIndex(({ days }) => days);
  const hasYear = terms.some(({ word }) => /^\d{4}$/.test(word));
  const read = terms.map((term, index): Term => {
    const days =
      daysInFigures(term.word) ??
      (firstNamed < 0 ? undefined : daysOfNumber(term.word, index > firstNamed && !hasYear));
    // Or the 3 of "3 april" would be found in 2023.
    return days ? { word: '', days } : term;
  });
  return read.some(({ days }) => days) ? read : null;
}
