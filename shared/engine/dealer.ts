import { at } from './list';
import type { Rules } from './rules';
import { playerLeftOf, seatedFrom } from './seat';
import type { RoundResult } from './sheet';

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
