import type { Suit } from '../../../shared/engine';

/** Each suit fills a box from -10 to 10. They are drawn, since Android turns the characters into emoji. */
export const SUIT_PATHS: Readonly<Record<Suit, string>> = {
  C: 'M0-10a4.8 4.8 0 0 1 3.7 7.9a4.8 4.8 0 1 1-2.7 6.7C1.1 7 2 8.7 3.6 10H-3.6C-2 8.7-1.1 7-1 4.6a4.8 4.8 0 1 1-2.7-6.7A4.8 4.8 0 0 1 0-10Z',
  D: 'M0-10.5Q3.5-4.7 8.3 0Q3.5 4.7 0 10.5Q-3.5 4.7-8.3 0Q-3.5-4.7 0-10.5Z',
  H: 'M0 10C-2.5 5.5-9.7 1.5-9.7-4.3C-9.7-10.5-1.8-11.3 0-5.3C1.8-11.3 9.7-10.5 9.7-4.3C9.7 1.5 2.5 5.5 0 10Z',
  S: 'M0-10.3C2.5-5.8 9.2-2.7 9.2 2.4C9.2 7.2 3.2 8.2 1 4.5C1.1 7 2 8.7 3.6 10H-3.6C-2 8.7-1.1 7-1 4.5C-3.2 8.2-9.2 7.2-9.2 2.4C-9.2-2.7-2.5-5.8 0-10.3Z',
};

const BLACK = '#17191c';
const RED = '#b8232f';
const TWO_COLOURS: Readonly<Record<Suit, string>> = { C: BLACK, D: RED, H: RED, S: BLACK };
const FOUR_COLOURS: Readonly<Record<Suit, string>> = { C: '#146c2e', D: '#1452b8', H: RED, S: BLACK };

/** The ink of a suit. All of them are made to be read on cream. */
export function suitColour(suit: Suit, fourColour: boolean): string {
  return (fourColour ? FOUR_COLOURS : TWO_COLOURS)[suit];
}
