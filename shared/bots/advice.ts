import type { Card } from '../engine';

/** A bid or a card. */
export type Move = number | Card;

export interface OptionAdvice {
  readonly move: Move;
  /** Of ending the round on exactly the bid, from 0 to 1. For a sealed bid, given that the hook lets it stand. */
  readonly chance: number;
  /** The seat's own expected points for the round. */
  readonly points: number;
  /** The standard error of the gap in points between the best move and this one. */
  readonly error: number;
}

export interface Advice {
  /** The expert's move. It also counts the rivals' points, so it may not have the most `points`. */
  readonly best: Move;
  /** One for each legal option, in the order of the view's choice. */
  readonly options: readonly OptionAdvice[];
}
