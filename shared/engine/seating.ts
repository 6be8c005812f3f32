// Who sits where, who deals, and how players come and go, with dealt cards and on the pad alike.
// A player is numbered by their column of the sheet, and a `seating` lists the columns that play, clockwise.
import { at, range } from './list';
import type { Refusal } from './outcome';
import { MAX_PAD_COLUMNS, MAX_PLAYERS, MIN_PLAYERS, type Mode, type Rules } from './rules';
import type { Adjustment, RoundResult } from './sheet';

/** Seats count from 0, clockwise. */
export type Seat = number;

export function leftOf(seat: Seat, players: number): Seat {
  return (seat + 1) % players;
}

/** Every seat once, starting with `first`. */
export function clockwiseFrom(first: Seat, players: number): Seat[] {
  return range(players).map((step) => (first + step) % players);
}

/** Those who play, clockwise, starting with `first`. */
export function seatedFrom(seating: readonly number[], first: number): number[] {
  return clockwiseFrom(seating.indexOf(first), seating.length).map((place) => at(seating, place));
}

/** Who sits so many places clockwise from this player, as the player of a trick's card does from its leader. */
export function playerAfter(seating: readonly number[], player: number, places: number): number {
  return at(seating, (seating.indexOf(player) + places) % seating.length);
}

export function playerLeftOf(seating: readonly number[], player: number): number {
  return playerAfter(seating, player, 1);
}

/** Who deals after this round, which `seating` played. */
export function dealerAfter(
  rules: Rules,
  { dealer, bids, tricks }: RoundResult,
  seating: readonly number[],
): number {
  const next = playerLeftOf(seating, dealer);
  if (rules.nextDealer === 'clockwise') return next;
  const off = (player: number): number => Math.abs((bids[player] ?? 0) - (tricks[player] ?? 0));
  return seatedFrom(seating, next).reduce((worst, player) => (off(player) > off(worst) ? player : worst));
}

/** If the dealer has left, the next one clockwise who stays deals. */
export function dealerWhoStays(
  dealer: number,
  before: readonly number[],
  seating: readonly number[],
): number {
  return seatedFrom(before, dealer).find((player) => seating.includes(player)) ?? at(seating, 0);
}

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

/** The chairs once `seating` holds. Whoever is not in it stays on the left of the neighbour that they had. */
export function keepingChairs(chairs: readonly number[], seating: readonly number[]): readonly number[] {
  return chairs.reduce((next, player, chair) => {
    if (next.includes(player)) return next;
    return seatedAt(next, chair === 0 ? 0 : next.indexOf(at(chairs, chair - 1)) + 1, player);
  }, seating);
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
