// What a dealt game and a score pad have in common. Code that reads only these need not ask which one it has.
import type { Suit } from './card';
import type { Phase } from './round';
import type { Rules } from './rules';
import type { RoundPlan } from './schedule';
import type { Adjustment, RoundResult } from './sheet';

/** A player is numbered by their column of the sheet, wherever they sit. Every list but `seating` goes by column. */
interface SheetSoFar {
  readonly rules: Rules;
  /** The plan follows from this many players, and stays when they come and go. */
  readonly startedWith: number;
  /** Who plays the next round that is dealt, clockwise. */
  readonly seating: readonly number[];
  readonly results: readonly RoundResult[];
  readonly adjustments: readonly Adjustment[];
}

/** A game as the host holds it. */
export interface AnyGame extends SheetSoFar {
  readonly plan: readonly RoundPlan[];
  readonly endedEarly: boolean;
}

/** The round on the table, as one viewer may see it. */
export interface AnyRound {
  /** From 0. */
  readonly index: number;
  readonly cards: number;
  /** `'drawn'` on a pad, until the scorer names the suit. */
  readonly trump: Suit | null | 'drawn';
  readonly dealer: number;
  readonly leader: number | null;
  readonly phase: Phase;
  /** The one player who is waited for, or null. */
  readonly turn: number | null;
  readonly hasBid: readonly boolean[];
  /** Null until shown, the viewer's own included. */
  readonly bids: readonly (number | null)[];
  /** After a forced change of bid. */
  readonly changed: RoundResult['changed'];
  /** The viewer's own sealed bid. */
  readonly sealedBid: number | null;
}

/** A game as one viewer may see it. */
export interface AnyView<Round extends AnyRound = AnyRound> extends SheetSoFar {
  readonly totals: readonly number[];
  readonly places: readonly number[];
  readonly finished: boolean;
  readonly round: Round | null;
}

/** Whose bid or card a round waits for. `present` lists those who play it. */
export function awaitedIn(round: AnyRound | null, present: readonly number[]): number[] {
  if (!round) return [];
  if (round.turn !== null) return [round.turn];
  return round.phase === 'bidding' ? present.filter((player) => !round.hasBid[player]) : [];
}
