// Coming and going, with dealt cards and on the pad alike. A player is a column of the sheet, whatever their seat.
import type { Refusal } from './outcome';
import { MAX_PAD_COLUMNS } from './pad';
import { MAX_PLAYERS, MIN_PLAYERS, type Mode } from './rules';
import type { Adjustment, RoundResult } from './sheet';

export interface Arrival {
  /** The place in the seating. Beyond its end is last. */
  readonly seat: number;
  readonly points: number;
}

interface Columns {
  readonly seating: readonly number[];
  readonly results: readonly RoundResult[];
  readonly adjustments: readonly Adjustment[];
}

/** Why these players of a sheet with so many columns cannot sit at one table, or null. */
export function checkSeating(seating: readonly number[], columns: number, mode: Mode): Refusal | null {
  const isColumn = (player: number): boolean => Number.isInteger(player) && player >= 0 && player < columns;
  if (columns > MAX_PAD_COLUMNS) return 'too-many-players';
  if (new Set(seating).size !== seating.length || !seating.every(isColumn)) return 'no-such-player';
  if (seating.length < MIN_PLAYERS) return 'too-few-players';
  return seating.length > MAX_PLAYERS[mode] ? 'too-many-players' : null;
}

export function seatedAt(seating: readonly number[], seat: number, player: number): number[] {
  return [...seating.slice(0, seat), player, ...seating.slice(seat)];
}

/** The sheet with one more column, `player`, which is blank in the finished rounds and starts at `points`. */
export function withNewColumn(sheet: Columns, player: number, points: number): Omit<Columns, 'seating'> {
  const start = points === 0 ? [] : [{ player, afterRounds: sheet.results.length, points, note: null }];
  const results = sheet.results.map((result) => ({
    ...result,
    bids: [...result.bids, null],
    tricks: [...result.tricks, null],
  }));
  return { results, adjustments: [...sheet.adjustments, ...start] };
}
