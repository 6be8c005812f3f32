import { range } from './list';

/** Seats count from 0, clockwise. */
export type Seat = number;

export function leftOf(seat: Seat, players: number): Seat {
  return (seat + 1) % players;
}

/** Every seat once, starting with `first`. */
export function clockwiseFrom(first: Seat, players: number): Seat[] {
  return range(players).map((step) => (first + step) % players);
}
