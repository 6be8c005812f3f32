import { at, range, sum } from '../../engine';
import { below, type Random } from '../random';

/** A hand or the undealt stock: how many cards it holds, and a bit for each suit that it cannot hold. */
export interface Holder {
  readonly size: number;
  readonly voids: number;
}

/** Hall's condition: holders who can take only certain suits must find enough cards in them. */
export function canBeDealt(
  bySuit: readonly number[],
  holders: readonly Holder[],
  freeSlots: readonly number[],
): boolean {
  for (let suits = 0; suits < 15; suits++) {
    let spare = 0;
    for (let suit = 0; suit < 4; suit++) if ((suits >> suit) & 1) spare += at(bySuit, suit);
    for (let index = 0; index < holders.length; index++) {
      if ((at(holders, index).voids | suits) === 15) spare -= at(freeSlots, index);
    }
    if (spare < 0) return false;
  }
  return true;
}

export function shuffle(cards: number[], random: Random): void {
  for (let index = cards.length - 1; index > 0; index--) {
    const other = below(random, index + 1);
    const card = cards[index] ?? 0;
    cards[index] = cards[other] ?? 0;
    cards[other] = card;
  }
}

/** Some deal that honours the voids, as each holder's cards in turn. It never meets a dead end. */
export function dealUnseen(unseen: readonly number[], holders: readonly Holder[], random: Random): number[] {
  const cards = [...unseen];
  shuffle(cards, random);
  if (holders.every(({ voids }) => voids === 0)) return cards;

  const bySuit = range(4).map((suit) => cards.filter((card) => card >> 4 === suit).length);
  const freeSlots = holders.map(({ size }) => size);
  const hands = holders.map((): number[] => []);
  for (const card of cards) {
    const suit = card >> 4;
    const shares = holders.map(({ voids }, index) => ((voids >> suit) & 1 ? 0 : at(freeSlots, index)));
    bySuit[suit] = at(bySuit, suit) - 1;
    for (;;) {
      let ticket = below(random, sum(shares));
      const index = shares.findIndex((share) => (ticket -= share) < 0);
      freeSlots[index] = at(freeSlots, index) - 1;
      if (canBeDealt(bySuit, holders, freeSlots)) {
        at(hands, index).push(card);
        break;
      }
      freeSlots[index] = at(freeSlots, index) + 1;
      shares[index] = 0;
    }
  }
  return hands.flat();
}
