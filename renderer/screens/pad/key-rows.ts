const MOST_IN_A_ROW = 6;

/** Narrows a grid of numbers so that its rows are even: nine keys lie five and four, not eight and one. */
export function evenRows(cards: number): Record<string, string> {
  const keys = cards + 1;
  const columns = Math.ceil(keys / Math.ceil(keys / MOST_IN_A_ROW));
  return {
    maxWidth: `calc(var(--key-columns, ${columns}) * (var(--bid-size, 48px) + var(--bid-gap, 6px)))`,
    marginInline: 'auto',
  };
}
