import { watchEffect, type Ref } from 'vue';
import { FULL_DECK, isPictureCard, suitOf, type Suit } from '../../../shared/engine';
import { facePicture } from './card-picture';
import { useDeckStyle } from './deck-style';

/** The cards that are about to be played. */
export interface ComingCards {
  readonly trump: Suit | null;
  readonly isSmall: boolean;
}

/** Until the deal has been seen. */
const AFTER_DEAL_MS = 1600;
/** Leaves most of the time to taps and frames. */
const BETWEEN_CARDS_MS = 20;

/** Opens every card's picture ahead of need, one at a time, so that a played card is drawn at once. Null waits. */
export function useOpenDeck(coming: Readonly<Ref<ComingCards | null>>): void {
  const deck = useDeckStyle();
  watchEffect((onCleanup) => {
    if (!coming.value) return;
    const { trump, isSmall } = coming.value;
    const look = { fourColour: deck.fourColour, cardLetters: deck.cardLetters, isSmall };
    function open(index: number): void {
      const card = FULL_DECK[index];
      if (!card) return;
      facePicture(card, { ...look, isTrump: suitOf(card) === trump, hasFigure: isPictureCard(card) });
      timer = setTimeout(open, BETWEEN_CARDS_MS, index + 1);
    }
    let timer = setTimeout(open, AFTER_DEAL_MS, 0);
    onCleanup(() => clearTimeout(timer));
  });
}
