import { beats, cardsOf, countAbove, highest, NO_SUIT } from '../playout/bits';
import type { Position } from '../playout/position';

/**
 * A quick proof that the bid holds, against rivals who may play any unseen card, even one twice.
 * Real rivals can do less, so a yes is certain, and a no says nothing.
 * The seat has played to the trick in progress, or the trick has not begun.
 */
export function holdsInWorstCase(position: Position, seat: number): boolean {
  const { trump } = position.setup;
  const unseen = (suit: number): number =>
    suit === NO_SUIT ? 0 : (position.live[suit] ?? 0) & ~position.held(seat, suit);
  const mayBeBeaten = (card: number): boolean =>
    countAbove(unseen(card >> 4), card & 15) > 0 || (card >> 4 !== trump && unseen(trump) !== 0);

  function afterHeading(card: number, rest: readonly number[], needs: number): boolean {
    return holds(rest, needs - 1, true) && (!mayBeBeaten(card) || holds(rest, needs, false));
  }

  function canRespond(hand: readonly number[], needs: number, led: number, head: number): boolean {
    const following = hand.filter((card) => card >> 4 === led);
    return (following.length > 0 ? following : hand).some((card) => {
      const rest = hand.filter((each) => each !== card);
      return beats(card, head, trump) ? afterHeading(card, rest, needs) : holds(rest, needs, false);
    });
  }

  /** Tries the highest unseen card of a suit, and the highest under each of the seat's own. */
  function canRespondToAll(hand: readonly number[], needs: number, led: number, suit: number): boolean {
    const ceilings = [16, ...hand.filter((card) => card >> 4 === suit).map((card) => card & 15)];
    return ceilings.every((ceiling) => {
      const under = unseen(suit) & ((1 << ceiling) - 1);
      return under === 0 || canRespond(hand, needs, led, suit * 16 + highest(under));
    });
  }

  function holds(hand: readonly number[], needs: number, leads: boolean): boolean {
    if (needs < 0 || needs > hand.length) return false;
    if (hand.length === 0) return true;
    if (leads) {
      return hand.some((card) =>
        afterHeading(
          card,
          hand.filter((each) => each !== card),
          needs,
        ),
      );
    }
    for (let led = 0; led < 4; led++) {
      if (unseen(led) === 0) continue;
      if (!canRespondToAll(hand, needs, led, led)) return false;
      if (led !== trump && !canRespondToAll(hand, needs, led, trump)) return false;
    }
    return true;
  }

  const hand = cardsOf(position.hands, seat);
  const needs = position.needs(seat);
  if (position.inTrick === 0) return holds(hand, needs, position.turn === seat);
  return position.winningSeat === seat
    ? afterHeading(position.winningCard, hand, needs)
    : holds(hand, needs, false);
}
