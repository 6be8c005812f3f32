import { sum } from './list';
import type { PadRound } from './pad';
import { marksAddUp, withOthersHitting } from './pad-marks';
import type { RoundResult } from './sheet';

/** Why a round cannot be scored, and whom that concerns. */
export type Obstacle =
  | { readonly refusal: 'trump-not-chosen' }
  | { readonly refusal: 'blank-bid' | 'blank-tricks'; readonly players: readonly number[] }
  /** `players` are those marked. With none, the bids say that somebody must have missed. */
  | { readonly refusal: 'marks-do-not-add-up'; readonly players: readonly number[] }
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
  othersHit: boolean,
): Obstacle | null {
  if (round.trump === 'drawn') return { refusal: 'trump-not-chosen' };
  const silent = seating.filter((player) => round.bids[player] === null);
  if (silent.length > 0) return { refusal: 'blank-bid', players: silent };
  if (mustChange !== null) return { refusal: 'bid-adds-up', player: mustChange };
  const { marked } = round;
  const blank = seating.filter((player) => round.tricks[player] === null && !marked.includes(player));
  if (blank.length > 0 && !othersHit) return { refusal: 'blank-tricks', players: blank };
  if (blank.length + marked.length === 0) return wrongSum(round, seating);
  return marksAddUp(withOthersHitting(round)) ? null : { refusal: 'marks-do-not-add-up', players: marked };
}

/** The finished rounds whose tricks no longer add up after a correction. */
export function unbalancedRounds(results: readonly RoundResult[]): number[] {
  return results.flatMap((result, index) => (marksAddUp(result) ? [] : [index]));
}
