import { sum } from './list';
import type { PadRound } from './pad';
import type { RoundResult } from './sheet';

/** Why a round cannot be scored, and whom that concerns. */
export type Obstacle =
  | { readonly refusal: 'trump-not-chosen' }
  | { readonly refusal: 'blank-bid' | 'blank-tricks'; readonly players: readonly number[] }
  | { readonly refusal: 'bid-adds-up'; readonly player: number }
  | { readonly refusal: 'tricks-do-not-add-up'; readonly sum: number; readonly cards: number };

type Tricks = Pick<PadRound, 'cards' | 'tricks'>;

/** Tricks that cannot add up, whatever is still to be written for `players`. */
export function wrongSum({ cards, tricks }: Tricks, players: readonly number[]): Obstacle | null {
  const total = sum(tricks);
  const isFull = players.every((player) => tricks[player] !== null);
  return total > cards || (isFull && total < cards)
    ? { refusal: 'tricks-do-not-add-up', sum: total, cards }
    : null;
}

export function obstacleIn(
  round: PadRound,
  seating: readonly number[],
  mustChange: number | null,
): Obstacle | null {
  if (round.trump === 'drawn') return { refusal: 'trump-not-chosen' };
  const silent = seating.filter((player) => round.bids[player] === null);
  if (silent.length > 0) return { refusal: 'blank-bid', players: silent };
  if (mustChange !== null) return { refusal: 'bid-adds-up', player: mustChange };
  const blank = seating.filter((player) => round.tricks[player] === null);
  return blank.length > 0 ? { refusal: 'blank-tricks', players: blank } : wrongSum(round, seating);
}

/** The finished rounds whose tricks no longer add up after a correction. */
export function unbalancedRounds(results: readonly RoundResult[]): number[] {
  return results.flatMap(({ cards, tricks }, index) => (sum(tricks) === cards ? [] : [index]));
}
