import { inject, type InjectionKey } from 'vue';

export interface DeckStyle {
  readonly fourColour: boolean;
  readonly cardLetters: string;
}

/** The app provides its owner's choice to every card on the page. */
export const DECK_STYLE: InjectionKey<DeckStyle> = Symbol('deck style');

export function useDeckStyle(): DeckStyle {
  return inject(DECK_STYLE, { fourColour: false, cardLetters: 'A K Q J' });
}
