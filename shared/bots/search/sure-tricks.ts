import { countAbove, highest, NO_SUIT } from '../playout/bits';
import type { Knowledge } from './knowledge';

/**
 * Whether a move is a bid under the number of top trumps held, which take a trick each however they are played.
 * When the hook leaves only hopeless bids, chance could otherwise pick this one, and no person would.
 */
export function isSureToFail({ now, seat, legal }: Knowledge, move: number): boolean {
  const { trump } = now.setting;
  if (now.phase === 'playing' || trump === NO_SUIT) return false;
  const sureTricks = countAbove(now.held(seat, trump), highest(now.unseen(trump)));
  return move < Math.min(sureTricks, Math.max(...legal.map(Number)));
}
