import { at, RANKS, rankValue, suitOf, SUITS, type Card, type Suit } from '../../engine';

// In playouts a card is a code, suit × 16 + rank, and a holding in one suit is a mask with a bit for each rank.

export const NO_SUIT = 4;

export function suitCode(suit: Suit | null): number {
  return suit === null ? NO_SUIT : SUITS.indexOf(suit);
}

export function cardCode(card: Card): number {
  return suitCode(suitOf(card)) * 16 + rankValue(card);
}

export function cardFromCode(code: number): Card {
  return `${at(RANKS, code & 15)}${at(SUITS, code >> 4)}`;
}

/** Whether a card takes over from the one that heads a trick. */
export function beats(card: number, head: number, trump: number): boolean {
  return card >> 4 === head >> 4 ? card > head : card >> 4 === trump;
}

/** How many cards a mask holds. */
export const COUNTS = new Uint8Array(1 << RANKS.length);
for (let mask = 1; mask < COUNTS.length; mask++) COUNTS[mask] = (COUNTS[mask >> 1] ?? 0) + (mask & 1);

export function count(mask: number): number {
  return COUNTS[mask] ?? 0;
}

export function highest(mask: number): number {
  return 31 - Math.clz32(mask);
}

export function lowest(mask: number): number {
  return highest(mask & -mask);
}

export function countAbove(mask: number, rank: number): number {
  return count(mask >> (rank + 1));
}

export function countBelow(mask: number, rank: number): number {
  return count(mask & ((1 << rank) - 1));
}

/** Holdings lie four in a row, one for each suit. Adds the card to that holder's, or takes it out. */
export function toggleCard(holdings: Int32Array, holder: number, card: number): void {
  const index = holder * 4 + (card >> 4);
  holdings[index] = (holdings[index] ?? 0) ^ (1 << (card & 15));
}

export function cardsOf(holdings: Int32Array, holder: number): number[] {
  const cards = [];
  for (let suit = 0; suit < 4; suit++) {
    for (let mask = holdings[holder * 4 + suit] ?? 0; mask !== 0; mask &= mask - 1)
      cards.push(suit * 16 + lowest(mask));
  }
  return cards;
}

/** 0 in a round without trump, 1 for a side suit, 2 for trump. */
export function suitKind(suit: number, trump: number): number {
  return trump === NO_SUIT ? 0 : suit === trump ? 2 : 1;
}
