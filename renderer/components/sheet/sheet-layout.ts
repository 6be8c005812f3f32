// What stands where on the score sheet. The screen, the print, the PNG and the CSV only paint this layout.
import {
  at,
  type Adjustment,
  type RoundPlan,
  type RoundResult,
  type Sheet,
  type SheetCell,
  type SheetRow,
} from '../../../shared/engine';
import type { Face } from '../../../shared/protocol';
import { i18n } from '../../i18n';
import { formatChange } from './points';
import { reasonInWords } from './sheet-words';

const { t } = i18n.global;

export interface SheetPlayer {
  readonly name: string;
  readonly look: number;
  readonly face?: Face | null;
}

/** The round in progress, as far as the sheet shows it. */
export interface OpenRound extends RoundPlan, Pick<RoundResult, 'dealer' | 'bids' | 'changed'> {}

/** What is written in one cell: a bid, and once the round is scored, how it went. */
export interface SheetEntry {
  readonly bid: number;
  readonly changedFrom: number | null;
  readonly score: SheetCell | null;
  /** What a run of hits or misses added to the round's own points. */
  readonly runChange: number;
}

export interface RoundLine extends RoundPlan {
  readonly kind: 'played' | 'open' | 'planned';
  /** From 0. */
  readonly round: number;
  readonly dealer: number | null;
  /** By column. Null where there is no bid. */
  readonly entries: readonly (SheetEntry | null)[];
  /** Null until the round is scored. */
  readonly row: SheetRow | null;
}

export interface AdjustmentLine extends Adjustment {
  readonly kind: 'adjustment';
  /** Its place among the sheet's adjustments. */
  readonly index: number;
  /** The points with their sign. Empty for a warning that costs nothing. */
  readonly change: string;
  readonly reason: string;
  /** The player's total after it. */
  readonly total: number;
}

export type SheetLine = RoundLine | AdjustmentLine;

/** A mark that the key explains. A run comes with an example from the sheet. */
export type KeyEntry = { readonly text: string } & (
  | { readonly mark: 'hit' | 'miss' | 'changed' | 'dealer' | 'unknown' | 'carried' }
  | { readonly mark: 'run'; readonly isHit: boolean; readonly change: number }
);

export interface SheetLayout {
  readonly lines: readonly SheetLine[];
  /** By column. There are no places while all are level. */
  readonly totals: readonly { readonly total: number; readonly place: number | null }[];
  readonly key: readonly KeyEntry[];
}

function runChangeOf({ runPoints = 0, streakPenalty }: SheetCell): number {
  return runPoints - streakPenalty;
}

function roundLine(round: number, dealt: OpenRound, row: SheetRow | null): RoundLine {
  const { cards, trump, dealer, bids, changed } = dealt;
  const entries = bids.map((bid, player) => {
    const score = row?.cells[player] ?? null;
    const changedFrom = changed?.player === player ? changed.from : null;
    return bid === null ? null : { bid, changedFrom, score, runChange: score ? runChangeOf(score) : 0 };
  });
  return { kind: row ? 'played' : 'open', round, cards, trump, dealer, entries, row };
}

function writtenLines({ rows, adjustments, totals }: Sheet): SheetLine[] {
  const running = totals.map(() => 0);
  const adjustmentsAfter = (rounds: number): AdjustmentLine[] =>
    adjustments.flatMap((adjustment, index) => {
      const { player, points, afterRounds, warning } = adjustment;
      if (afterRounds !== rounds) return [];
      const total = (running[player] = at(running, player) + points);
      const change = warning && points === 0 ? '' : formatChange(points);
      return { ...adjustment, kind: 'adjustment', index, change, reason: reasonInWords(adjustment), total };
    });

  const lines: SheetLine[] = adjustmentsAfter(0);
  rows.forEach((row, round) => {
    row.cells.forEach((cell, player) => (running[player] = cell?.total ?? at(running, player)));
    lines.push(roundLine(round, row.result, row), ...adjustmentsAfter(round + 1));
  });
  return lines;
}

function cellsOn({ rows }: Sheet): SheetCell[] {
  return rows.flatMap(({ cells }) => cells.flatMap((cell) => cell ?? []));
}

/** Only the marks that this sheet has, besides the three that every sheet has. */
function keyOf(sheet: Sheet): KeyEntry[] {
  const cells = cellsOn(sheet);
  const results = sheet.rows.map(({ result }) => result);
  const runOf = (isHit: boolean, text: string): KeyEntry | undefined => {
    const example = cells.find((cell) => cell.hit === isHit && runChangeOf(cell) !== 0);
    return example && { mark: 'run', text, isHit, change: runChangeOf(example) };
  };
  const entries: (KeyEntry | false | undefined)[] = [
    { mark: 'hit', text: t('round.hit') },
    { mark: 'miss', text: t('round.miss') },
    results.some(({ changed }) => changed) && { mark: 'changed', text: t('sheet.key.changed') },
    { mark: 'dealer', text: t('round.dealer') },
    cells.some(({ tricks }) => tricks === null) && { mark: 'unknown', text: t('sheet.key.unknown') },
    runOf(true, t('sheet.key.hits')),
    runOf(false, t('sheet.key.streak')),
    results.some(({ carried }) => carried) && { mark: 'carried', text: t('sheet.carried') },
  ];
  return entries.flatMap((entry) => entry || []);
}

/** With `plan`, the rounds to come have blank lines. */
export function layOutSheet(
  sheet: Sheet,
  plan: readonly RoundPlan[] = [],
  open?: OpenRound | null,
): SheetLayout {
  const { rows, totals, places } = sheet;
  const lines = writtenLines(sheet);
  if (open) lines.push(roundLine(rows.length, open, null));
  for (let round = rows.length + (open ? 1 : 0); round < plan.length; round++) {
    lines.push({ ...at(plan, round), kind: 'planned', round, dealer: null, entries: [], row: null });
  }
  const isDecided = places.some((place) => place > 1);
  return {
    lines,
    totals: totals.map((total, player) => ({ total, place: isDecided ? at(places, player) : null })),
    key: keyOf(sheet),
  };
}

export function hasRunChange(sheet: Sheet): boolean {
  return cellsOn(sheet).some((cell) => runChangeOf(cell) !== 0);
}

/** The most characters in any total, a minus sign included. At least three. */
export function totalLength({ rows, totals }: Sheet): number {
  const running = rows.flatMap(({ cells }) => cells.map((cell) => cell?.total ?? 0));
  return Math.max(3, ...[...running, ...totals].map((total) => String(total).length));
}

/** Whether a sheet this many em wide can show bid and total side by side. */
export function fitsWide(sheet: Sheet, width: number): boolean {
  const cell = 3.9 + 0.8 * totalLength(sheet) + (hasRunChange(sheet) ? 2 : 0);
  return width >= 5 + sheet.totals.length * cell;
}
