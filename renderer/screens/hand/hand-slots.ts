import { sortHand, suitOf, type Card, type RoundView, type Suit } from '../../../shared/engine';
import { playsInRound } from '../../round/events';

/** A card in the hand. One on your forehead shows you its back. */
export type HandSlot = Card | 'back';

export const cardIn = (slot: HandSlot): Card | null => (slot === 'back' ? null : slot);

const isRed = (suit: Suit): boolean => suit === 'D' || suit === 'H';

/** Only three suits can be out of step: the one that is alone of its colour belongs in the middle. */
function alternate(suits: readonly Suit[]): readonly Suit[] {
  const [first, second, third, fourth] = suits;
  if (!first || !second || !third || fourth) return suits;
  if (isRed(first) === isRed(second)) return [first, third, second];
  return isRed(second) === isRed(third) ? [second, first, third] : suits;
}

/**
 * The hand from left to right, with red and black in turn where the suits allow. The order is followed from
 * the deal, so a suit moves only when it must, and a reload finds the same hand.
 */
export function handSlots(round: RoundView, you: number): HandSlot[] {
  if (round.foreheads) return round.handSizes[you] === 1 ? ['back'] : [];
  const played = playsInRound(round).flatMap(({ player, card }) => (player === you ? card : []));
  const arrange = (cards: readonly Card[]): Card[] =>
    alternate([...new Set(cards.map(suitOf))]).flatMap((suit) =>
      cards.filter((card) => suitOf(card) === suit),
    );
  return played.reduce(
    (hand, gone) => arrange(hand.filter((card) => card !== gone)),
    arrange(sortHand([...round.hand, ...played])),
  );
}
