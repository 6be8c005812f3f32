import type { Card, RandomBelow } from '../engine';

/** Random numbers that make the shuffle give these deals. Each deal lists its cards in the order drawn. */
export function stackedDeck(
  deck: readonly Card[],
  deals: readonly (readonly Card[])[],
  otherwise: RandomBelow,
): RandomBelow {
  const draws = deals.flatMap((cards) => {
    const stock = [...deck];
    return cards.map((card) => {
      const draw = { limit: stock.length, place: stock.indexOf(card) };
      if (draw.place < 0) throw new Error(`${card} is not in the deck`);
      stock.splice(draw.place, 1);
      return draw;
    });
  });
  return (limit) => (draws[0]?.limit === limit ? draws.shift() : undefined)?.place ?? otherwise(limit);
}
