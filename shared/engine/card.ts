/** In the order that fixed trump takes them. */
export const SUITS = ['C', 'D', 'H', 'S'] as const;
/** Lowest first. */
export const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K', 'A'] as const;

export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];
/** Rank, then suit. */
export type Card = `${Rank}${Suit}`;

export const FULL_DECK: readonly Card[] = SUITS.flatMap((suit) =>
  RANKS.map((rank): Card => `${rank}${suit}`),
);

export function suitOf(card: Card): Suit {
  return card[1] as Suit;
}

export function rankOf(card: Card): Rank {
  return card[0] as Rank;
}

/** From 0 for a two to 12 for an ace. */
export function rankValue(card: Card): number {
  return RANKS.indexOf(rankOf(card));
}

export function isPictureCard(card: Card): boolean {
  return 'JQK'.includes(rankOf(card));
}

/** Black and red alternate, so that neighbouring suits are easy to tell apart. */
const SUITS_IN_HAND: readonly Suit[] = ['C', 'D', 'S', 'H'];

export function sortHand(hand: readonly Card[]): readonly Card[] {
  const position = (card: Card): number =>
    SUITS_IN_HAND.indexOf(suitOf(card)) * RANKS.length + rankValue(card);
  return [...hand].sort((a, b) => position(a) - position(b));
}
