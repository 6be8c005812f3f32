import { MAX_HAND } from '../../engine';
import { highest } from './bits';
import type { Position } from './position';

export const MAX_OPTIONS = MAX_HAND + 1;

/** The cards of a suit that tell two of the mover's cards apart: those unseen, and the one to beat. */
function dividers(position: Position, suit: number): number {
  const { inTrick, winningCard } = position;
  return position.unseen(suit) | (inTrick > 0 && winningCard >> 4 === suit ? 1 << (winningCard & 15) : 0);
}

/** The mover's cards that are as good as this one, itself included, as a mask. */
export function equalsOf(position: Position, card: number): number {
  const suit = card >> 4;
  const between = dividers(position, suit);
  const above = between & (-1 << (card & 15));
  const under = between ^ above;
  const floor = under === 0 ? -1 : -2 << highest(under);
  return position.held(position.turn, suit) & ((above & -above) - 1) & floor;
}

/** The option that stands for a move: a bid itself, or the highest of a card's equals. */
export function optionFor(position: Position, move: number): number {
  return position.phase === 'playing' ? (move & ~15) + highest(equalsOf(position, move)) : move;
}

/** Writes the legal moves that differ in effect into `options`, and gives their number. */
export function listOptions(position: Position, options: Int32Array): number {
  let total = 0;
  if (position.phase !== 'playing') {
    const forbidden = position.forbiddenBid();
    for (let bid = 0; bid <= position.setup.cards; bid++) if (bid !== forbidden) options[total++] = bid;
    return total;
  }
  const mustFollow = position.mustFollow();
  const lastSuit = mustFollow ? position.ledSuit : 3;
  for (let suit = mustFollow ? position.ledSuit : 0; suit <= lastSuit; suit++) {
    let held = position.held(position.turn, suit);
    while (held !== 0) {
      const rank = highest(held);
      options[total++] = suit * 16 + rank;
      const under = dividers(position, suit) & ((1 << rank) - 1);
      held = under === 0 ? 0 : held & ((1 << highest(under)) - 1);
    }
  }
  return total;
}
