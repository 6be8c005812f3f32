import type { Adjustment, RoundPlan, RoundResult, Sheet, SheetCell, SheetRow } from '../../../shared/engine';
import type { Face } from '../../../shared/protocol';

export interface SheetPlayer {
  readonly name: string;
  readonly look: number;
  readonly face?: Face | null;
}

/** The round in progress, as far as the sheet shows it. */
export interface OpenRound extends RoundPlan, Pick<RoundResult, 'dealer' | 'bids' | 'changed'> {}

/** One ruled line of the sheet. `round` counts from 0. */
export type SheetLine =
  | ({ readonly kind: 'played'; readonly round: number } & SheetRow)
  | { readonly kind: 'open'; readonly round: number; readonly open: OpenRound }
  | { readonly kind: 'planned'; readonly round: number; readonly plan: RoundPlan }
  | { readonly kind: 'adjustment'; readonly adjustment: Adjustment };

export function sheetLines(
  sheet: Sheet,
  plan: readonly RoundPlan[] = [],
  open?: OpenRound | null,
): SheetLine[] {
  const adjustmentsAfter = (rounds: number): SheetLine[] =>
    sheet.adjustments
      .filter(({ afterRounds }) => afterRounds === rounds)
      .map((adjustment) => ({ kind: 'adjustment', adjustment }));

  const lines = adjustmentsAfter(0);
  sheet.rows.forEach((row, round) =>
    lines.push({ kind: 'played', round, ...row }, ...adjustmentsAfter(round + 1)),
  );
  if (open) lines.push({ kind: 'open', round: sheet.rows.length, open });
  const firstPlanned = sheet.rows.length + (open ? 1 : 0);
  plan.forEach((each, round) => round >= firstPlanned && lines.push({ kind: 'planned', round, plan: each }));
  return lines;
}

/** With a real minus sign, which is as wide as a digit and is read aloud as one. */
export function formatPoints(points: number): string {
  return String(points).replace('-', '−');
}

export function formatChange(points: number): string {
  return points > 0 ? `+${points}` : formatPoints(points);
}

/** What a run of hits or misses added to the round's own points: the streak penalty, and the house's runs. */
export function runChange({ runPoints = 0, streakPenalty }: SheetCell): number {
  return runPoints - streakPenalty;
}

function cellsOn({ rows }: Sheet): SheetCell[] {
  return rows.flatMap(({ cells }) => cells.flatMap((cell) => cell ?? []));
}

/** For the key: the first run of hits and the first of misses that changed a score, where there is one. */
export function runSamples(sheet: Sheet): SheetCell[] {
  const changed = cellsOn(sheet).filter((cell) => runChange(cell) !== 0);
  return [true, false].flatMap((isHit) => changed.find(({ hit }) => hit === isHit) ?? []);
}

export function hasRunChange(sheet: Sheet): boolean {
  return runSamples(sheet).length > 0;
}

export function hasUnknownTricks(sheet: Sheet): boolean {
  return cellsOn(sheet).some(({ tricks }) => tricks === null);
}

/** The characters that a column must have room for, a minus sign included. At least three. */
export function totalLength({ rows, totals }: Sheet): number {
  const running = rows.flatMap(({ cells }) => cells.map((cell) => cell?.total ?? 0));
  return Math.max(3, ...[...running, ...totals].map((total) => String(total).length));
}

/** Whether a sheet this many em wide has room for bid and total side by side. */
export function fitsWide(sheet: Sheet, width: number): boolean {
  const cell = 3.9 + 0.8 * totalLength(sheet) + (hasRunChange(sheet) ? 2 : 0);
  return width >= 5 + sheet.totals.length * cell;
}
