import { shallowReactive } from 'vue';
import { FULL_DECK, isPictureCard, type Card } from '../../../shared/engine';

const loaded = shallowReactive(new Map<Card, string>());
let isRequested = false;

function loadFigure(card: Card): void {
  const path = `courts/${card}.svg`;
  const image = new Image();
  image.onload = () => loaded.set(card, path);
  // The next card to be shown asks again, by when the Wi-Fi may be back.
  image.onerror = () => (isRequested = false);
  image.src = path;
}

/** Fetches the figures in the background, all at once, so that a request tells nothing of a hand. */
export function loadCourtFigures(): void {
  if (isRequested) return;
  isRequested = true;
  setTimeout(() => FULL_DECK.filter((card) => isPictureCard(card) && !loaded.has(card)).forEach(loadFigure));
}

/** The address of a picture card's figure, once it has arrived. */
export function courtFigure(card: Card): string | undefined {
  return loaded.get(card);
}
