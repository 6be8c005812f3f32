import { FULL_DECK, rankOf, type Card } from './card';
import { range } from './list';
import { MAX_HAND, MAX_PLAYERS_WITH_MARKERS, type Rules } from './rules';

const DECK_WITHOUT_TWOS = FULL_DECK.filter((card) => rankOf(card) !== '2');

/** A fifth player who arrives late needs the twos back in the deck. */
export function usesMarkers(rules: Rules, players: number): boolean {
  return rules.twosAsMarkers && players <= MAX_PLAYERS_WITH_MARKERS;
}

export function deckFor(rules: Rules, players: number): readonly Card[] {
  const deck = usesMarkers(rules, players) ? DECK_WITHOUT_TWOS : FULL_DECK;
  return rules.decks === 1 ? deck : range(rules.decks).flatMap(() => deck);
}

export function largestHand(rules: Rules, players: number): number {
  return Math.min(MAX_HAND, Math.floor(deckFor(rules, players).length / players));
}
