import { at, clockwiseFrom, replaceAt } from '../../engine';
import { beats, cardsOf } from '../playout/bits';
import type { Position } from '../playout/position';

/** The cards that may fill one place in a rival's hand. */
type Slot = readonly number[];

/** A card of its own for each slot, by augmenting paths. Null if there is no such deal. */
function fill(slots: readonly Slot[]): number[] | null {
  const deal: number[] = [];
  const place = (slot: number, tried: Set<number>): boolean => {
    const cards = at(slots, slot);
    const card =
      cards.find((each) => !deal.includes(each)) ??
      cards.find((each) => !tried.has(each) && place(deal.indexOf(each), tried.add(each)));
    if (card !== undefined) deal[slot] = card;
    return card !== undefined;
  };
  const isFilled =
    slots.every((cards) => cards.length > 0) && slots.every((_, slot) => place(slot, new Set()));
  return isFilled ? deal : null;
}

function narrow(slots: readonly Slot[], index: number, keep: (card: number) => boolean): readonly Slot[] {
  return replaceAt(slots, index, at(slots, index).filter(keep));
}

/** Whether the rivals can hold such cards for the last trick and for this one, with all of them following suit. */
function canHoldBoth(last: readonly Slot[], now: readonly Slot[], led: number): boolean {
  const deal = fill([...last, ...now]);
  if (!deal) return false;
  const follows = (card: number): boolean => card >> 4 === led;
  const revoker = now.findIndex(
    (_, rival) => follows(at(deal, rival)) && !follows(at(deal, last.length + rival)),
  );
  if (revoker === -1) return true;
  const lacking = narrow(last, revoker, (card) => !follows(card));
  return canHoldBoth(last, narrow(now, revoker, follows), led) || canHoldBoth(lacking, now, led);
}

/**
 * Whether a seat that has only its card for the last trick left can still miss its bid. It has no choice to make,
 * so one deal of the unseen cards that does it is enough, and that is found by matching: with eight players, trying the
 * cards in turn would take many seconds.
 */
export function canStillMiss(position: Position, seat: number): boolean {
  const { players, trump } = position.setup;
  const own = at(cardsOf(position.hands, seat), 0);
  const unseen = cardsOf(position.live, 0).filter((card) => card !== own);
  const rivals = clockwiseFrom(position.turn, players).filter((each) => each !== seat);
  const held = rivals.map((rival) => unseen.filter((card) => !position.isVoid(rival, card >> 4)));

  function missesAfter(now: readonly Slot[], leader: number, needs: number): boolean {
    const takesIt = (card: number, rival: number): boolean =>
      beats(card, own, trump) || (rivals[rival] === leader && own >> 4 !== trump && card >> 4 !== own >> 4);
    const fits = (last: readonly Slot[]): boolean => canHoldBoth(last, now, position.ledSuit);
    if (needs === 0) return fits(held.map((cards, rival) => cards.filter((card) => !takesIt(card, rival))));
    if (needs === 1)
      return held.some((_, rival) => fits(narrow(held, rival, (card) => takesIt(card, rival))));
    return fits(held);
  }

  const needs = position.needs(seat);
  if (position.inTrick === 0) return missesAfter([], position.turn, needs);

  const behind = held.slice(0, players - position.inTrick);
  const under = (head: number): Slot[] =>
    behind.map((cards) => cards.filter((card) => !beats(card, head, trump)));
  const { winningCard, winningSeat } = position;
  if (missesAfter(under(winningCard), winningSeat, winningSeat === seat ? needs - 1 : needs)) return true;
  return behind.some((cards, rival) => {
    const higher = cards.filter((card) => beats(card, winningCard, trump));
    const missesWith = (now: readonly Slot[]): boolean => missesAfter(now, at(rivals, rival), needs);
    // The first test lets the others play anything, which rules most out at once.
    return (
      missesWith(replaceAt(behind, rival, higher)) &&
      higher.some((card) => missesWith(replaceAt(under(card), rival, [card])))
    );
  });
}
