import { at, playerAfter, trickWinner, type Card, type Seat } from '../engine';
import type { OpenRound } from '../protocol/review';

export interface SeatInReplay {
  readonly hand: readonly Card[];
  /** This seat's card in the trick on the table. */
  readonly onTable: Card | null;
  readonly taken: number;
}

export interface ReplayFrame {
  readonly seats: readonly SeatInReplay[];
  /** From 0. A finished trick stays on the table until the next card is led. */
  readonly trick: number;
  readonly leader: Seat;
  readonly last: { readonly seat: Seat; readonly card: Card } | null;
  /** Whose card is the best so far. */
  readonly ahead: Seat | null;
  readonly isTrickOver: boolean;
}

/** A round of the replay, and how many of its cards have been played. */
export interface ReplayPosition {
  readonly round: number;
  readonly cardsPlayed: number;
}

export function cardsIn({ cards, seating }: OpenRound): number {
  return cards * seating.length;
}

export function frameAt(round: OpenRound, cardsPlayed: number): ReplayFrame {
  const players = round.seating.length;
  const trick = Math.max(0, Math.ceil(cardsPlayed / players) - 1);
  const { leader, cards } = at(round.tricks, trick);
  const onTable = cards.slice(0, cardsPlayed - trick * players);
  const gone = round.tricks.flatMap((each) => each.cards).slice(0, cardsPlayed);
  const won = round.tricks.slice(0, Math.floor(cardsPlayed / players));
  const seatOf = (position: number): Seat => playerAfter(round.seating, leader, position);
  const lastCard = onTable[onTable.length - 1];
  return {
    seats: round.hands.map((dealt, seat) => ({
      hand: dealt.filter((card) => !gone.includes(card)),
      onTable: onTable.find((card) => dealt.includes(card)) ?? null,
      taken: won.filter(({ winner }) => winner === seat).length,
    })),
    trick,
    leader,
    last: lastCard ? { seat: seatOf(onTable.length - 1), card: lastCard } : null,
    ahead: lastCard ? seatOf(trickWinner(onTable, round.trump)) : null,
    isTrickOver: onTable.length === players,
  };
}

/** One card on or back, across the rounds. Null at either end of the game. */
export function stepFrom(
  rounds: readonly OpenRound[],
  { round, cardsPlayed }: ReplayPosition,
  step: 1 | -1,
): ReplayPosition | null {
  const index = rounds.findIndex((each) => each.index === round);
  const next = cardsPlayed + step;
  if (next >= 0 && next <= cardsIn(at(rounds, index))) return { round, cardsPlayed: next };
  const neighbour = rounds[index + step];
  return neighbour ? { round: neighbour.index, cardsPlayed: step > 0 ? 0 : cardsIn(neighbour) } : null;
}
