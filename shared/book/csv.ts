import { at, type SheetRow, type Suit } from '../engine';

export type CsvField = string | number;

const FORMULA = /^\s*[=+\-@\uFF1D\uFF0B\uFF0D\uFF20]/;
const CONSTANT = /^\s*(true|false|sann|usann|#.*[!?]|#n\/a|#i\/t)\s*$/i;
/** The words that a number, a date, a time or a price may hold, in English and the Scandinavian languages. */
const VALUE_WORD =
  /^(jan(uar[iy]?)?|feb(ruar[iy]?)?|mar(s|ts|ch)?|apr(il)?|ma[ijy]|ju(n[ei]?|l[iy]?)|aug(usti?)?|sep(t|tember)?|o[ck]t(ober)?|nov(ember)?|de[cs](ember)?|[ap]m?|e|t|kr|nok)$/i;

function looksLikeValue(text: string): boolean {
  const words = text.match(/\p{L}+/gu) ?? [];
  return CONSTANT.test(text) || (/\p{Nd}/u.test(text) && words.every((word) => VALUE_WORD.test(word)));
}

/** A spreadsheet would run `=1+1`, and turn `007` into 7 and `1/2` into a date. An apostrophe keeps them text. */
export function asSpreadsheetText(text: string): string {
  return FORMULA.test(text) || looksLikeValue(text) ? `'${text}` : text;
}

/**
 * Excel splits at semicolons where the system's region has a decimal comma, whatever language it speaks. The locale
 * is written as `en-NO` or `nb_NO.UTF-8`.
 */
export function separatorFor(locale: string): ',' | ';' {
  const [, language = 'en', region] =
    /^([a-z]{2,3})\b(?:-[a-z]{4})?(?:-([a-z]{2})\b)?/i.exec(locale.replace(/_/g, '-')) ?? [];
  // These have a decimal point, and semicolons all the same.
  if (region === 'CH' || region === 'LI') return ';';
  // In Canada, the decimal mark goes by the language too.
  const local = region && region !== 'CA' ? new Intl.Locale(`und-${region}`).maximize() : language;
  return new Intl.NumberFormat(String(local)).format(0.5).includes(',') ? ';' : ',';
}

export function csvLine(fields: readonly CsvField[], separator: ',' | ';'): string {
  const quote = (text: string): string =>
    /[",;\r\n\t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  return fields.map((field) => quote(String(field))).join(separator);
}

/** One player's line for one round. */
export interface RoundLine {
  /** From 1. */
  readonly round: number;
  readonly cards: number;
  readonly trump: Suit | null;
  readonly player: string;
  readonly bid: number;
  /** Null for a miss whose tricks were never entered. */
  readonly tricks: number | null;
  readonly points: number;
  readonly total: number;
}

/** The columns of a sheet's lines, in order. */
export const SHEET_COLUMNS = [
  'round',
  'cards',
  'trump',
  'player',
  'bid',
  'tricks',
  'points',
  'total',
] as const;

/** `index` counts from 0. A player who sat the round out has no line. */
export function roundLines(
  { result, cells }: SheetRow,
  index: number,
  names: readonly string[],
): RoundLine[] {
  const { cards, trump } = result;
  return cells.flatMap((cell, player) => {
    if (!cell) return [];
    const { bid, tricks, points, total } = cell;
    return [{ round: index + 1, cards, trump, player: at(names, player), bid, tricks, points, total }];
  });
}
