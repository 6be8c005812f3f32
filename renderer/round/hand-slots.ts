import { sortHand, type Card, type RoundView } from '../../shared/engine';
import { playsInRound } from './events';

/** A place in the hand, which stays empty once its card is played. A card on your forehead is null. */
export interface HandSlot {
  readonly card: Card | null;
  readonly isHeld: boolean;
}

/** The hand as it was dealt, so that no card moves during the round, also after a reload. */
export function handSlots(round: RoundView, you: number): HandSlot[] {
  if (round.foreheads) return [{ card: null, isHeld: round.handSizes[you] === 1 }];
  const played = playsInRound(round).flatMap(({ player, card }) => (player === you ? card : []));
  return sortHand([...round.hand, ...played]).map((card) => ({ card, isHeld: round.hand.includes(card) }));
}
