import { shallowReactive } from 'vue';
import { FULL_DECK, isPictureCard, type Card } from '../../../shared/engine';

/** The images are kept, so that the browser need not read a figure again when its card is played. */
const loaded = shallowReactive(new Map<Card, HTMLImageElement>());
let isRequested = false;

const pathOf = (card: Card): string => `courts/${card}.svg`;

function loadFigure(card: Card): void {
  const image = new Image();
  image.onload = () => loaded.set(card, image);
  // The next card to be shown asks again, by when the Wi-Fi may be back.
  image.onerror = () => (isRequested = false);
  image.src = pathOf(card);
}

/** Fetches the figures in the background, all at once, so that a request tells nothing of a hand. */
export function loadCourtFigures(): void {
  if (isRequested) return;
  isRequested = true;
  setTimeout(() => FULL_DECK.filter((card) => isPictureCard(card) && !loaded.has(card)).forEach(loadFigure));
}

/** The address of a picture card's figure, once it has arrived. */
export function courtFigure(card: Card): string | undefined {
  return loaded.has(card) ? pathOf(card) : undefined;
}
