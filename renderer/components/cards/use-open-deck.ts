import { watchEffect, type Ref } from 'vue';
import { FULL_DECK, isPictureCard, suitOf, type Suit } from '../../../shared/engine';
import { facePicture } from './card-picture';
import { useDeckStyle } from './deck-style';

/** Until the deal has been seen. */
const AFTER_DEAL_MS = 2000;

/**
 * Opens every card's picture while people bid, so that a played card is drawn at once. Each gets a task of its own.
 * `trump` is undefined where no cards are to come.
 */
export function useOpenDeck(
  trump: Readonly<Ref<Suit | null | undefined>>,
  isSmall: Readonly<Ref<boolean>>,
): void {
  const deck = useDeckStyle();
  watchEffect((onCleanup) => {
    const suit = trump.value;
    if (suit === undefined) return;
    const look = { fourColour: deck.fourColour, cardLetters: deck.cardLetters, isSmall: isSmall.value };
    function open(index: number): void {
      const card = FULL_DECK[index];
      if (!card) return;
      facePicture(card, { ...look, isTrump: suitOf(card) === suit, hasFigure: isPictureCard(card) });
      timer = setTimeout(open, 0, index + 1);
    }
    let timer = setTimeout(open, AFTER_DEAL_MS, 0);
    onCleanup(() => clearTimeout(timer));
  });
}
