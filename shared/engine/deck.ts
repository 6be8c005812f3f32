import { FULL_DECK, rankOf, type Card } from './card';
import { range } from './list';
import { MAX_HAND, MAX_PLAYERS_WITH_MARKERS, type Rules } from './rules';

const DECK_WITHOUT_TWOS = FULL_DECK.filter((card) => rankOf(card) !== '2');

/** A fifth player who arrives late needs the twos back in the deck. */
export function usesMarkers(rules: Rules, players: number): boolean {
  return rules.twosAsMarkers && players <= MAX_PLAYERS_WITH_MARKERS;
}

function oneDeck(rules: Rules, players: number): readonly Card[] {
  return usesMarkers(rules, players) ? DECK_WITHOUT_TWOS : FULL_DECK;
}

export function deckFor(rules: Rules, players: number): readonly Card[] {
  const deck = oneDeck(rules, players);
  return rules.decks === 1 ? deck : range(rules.decks).flatMap(() => deck);
}

export function deckSize(rules: Rules, players: number): number {
  return rules.decks * oneDeck(rules, players).length;
}

export function largestHand(rules: Rules, players: number): number {
  return Math.min(MAX_HAND, Math.floor(deckSize(rules, players) / players));
}
