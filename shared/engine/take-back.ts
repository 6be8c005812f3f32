import { sortHand, type Card } from './card';
import { at } from './list';
import { accept, refuse, type Outcome } from './outcome';
import type { Round } from './round';
import { playerAfter, type Seat } from './seating';

export interface Play {
  readonly seat: Seat;
  readonly card: Card;
}

/** The round's cards that stand, in the order played. */
export function playsOf({ finishedTricks, leader, trick, seating }: Round): Play[] {
  return [...finishedTricks, { leader: leader ?? 0, cards: trick }].flatMap((each) =>
    each.cards.map((card, place) => ({ seat: playerAfter(seating, each.leader, place), card })),
  );
}

/** Until the round is scored. A round of one card holds no choice, so nothing in it goes back. */
export function isOpenToTakeBacks({ phase, cards }: Round): boolean {
  return phase === 'playing' && cards > 1;
}

/** How many cards of the round's last trick lie on the table. Their players had no choice. */
export function cardsInLastTrick({ finishedTricks, cards, trick }: Round): number {
  return finishedTricks.length === cards - 1 ? trick.length : 0;
}

/** The round as it was before this card: those played after it go back too. Who may ask for that is up to the table. */
export function takeBack(round: Round, { seat, card }: Play): Outcome<Round> {
  if (!isOpenToTakeBacks(round)) return refuse('wrong-phase');
  const plays = playsOf(round);
  const standing = plays.findIndex((play) => play.seat === seat && play.card === card);
  if (standing < 0) return refuse('nothing-to-undo');

  const returned = plays.slice(standing);
  const hands = round.hands.map((hand, holder) =>
    sortHand([...hand, ...returned.filter((play) => play.seat === holder).map((play) => play.card)]),
  );
  const finishedTricks = round.finishedTricks.slice(0, Math.floor(standing / round.seating.length));
  const trickStart = finishedTricks.length * round.seating.length;
  const trick = plays.slice(trickStart, standing).map((play) => play.card);
  return accept({ ...round, hands, finishedTricks, trick, leader: at(plays, trickStart).seat });
}
