import { at, range } from './list';

/** Seats count from 0, clockwise. */
export type Seat = number;

export function leftOf(seat: Seat, players: number): Seat {
  return (seat + 1) % players;
}

/** Every seat once, starting with `first`. */
export function clockwiseFrom(first: Seat, players: number): Seat[] {
  return range(players).map((step) => (first + step) % players);
}

/** Those who play, clockwise, starting with `first`. */
export function seatedFrom(seating: readonly number[], first: number): number[] {
  return clockwiseFrom(seating.indexOf(first), seating.length).map((place) => at(seating, place));
}

/** Who sits so many places clockwise from this player, as the player of a trick's card does from its leader. */
export function playerAfter(seating: readonly number[], player: number, places: number): number {
  return at(seating, (seating.indexOf(player) + places) % seating.length);
}

export function playerLeftOf(seating: readonly number[], player: number): number {
  return playerAfter(seating, player, 1);
}
