import { at, type SheetRow, type Suit } from '../engine';

export type CsvField = string | number;

/** A spreadsheet would run text that starts like a formula, so an apostrophe goes before it. */
export function asSpreadsheetText(text: string): string {
  return /^\s*[=+\-@\uFF1D\uFF0B\uFF0D\uFF20]/.test(text) ? `'${text}` : text;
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
