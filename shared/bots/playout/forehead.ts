import { count, countAbove, highest, NO_SUIT } from './bits';
import type { Position } from './position';

/** The chance that the unseen card of the seat on turn takes the trick, if the dealer's left leads. */
export function foreheadChance(position: Position): number {
  const { players, dealer, trump } = position.setting;
  const leader = position.seatAfter(dealer);
  const shown = [0, 0, 0, 0];
  for (let step = 1; step < players; step++) {
    const seat = position.seatAfter(position.turn, step);
    for (let suit = 0; suit < 4; suit++) shown[suit] = (shown[suit] ?? 0) | position.held(seat, suit);
  }
  const isTrumped = trump !== NO_SUIT && shown[trump] !== 0;
  let possible = 0;
  let winning = 0;
  for (let suit = 0; suit < 4; suit++) {
    const others = shown[suit] ?? 0;
    const mine = (position.live[suit] ?? 0) & ~others;
    const isLed = leader === position.turn || position.held(leader, suit) !== 0;
    possible += count(mine);
    if (suit === trump || (isLed && !isTrumped)) winning += countAbove(mine, highest(others));
  }
  return winning / possible;
}
