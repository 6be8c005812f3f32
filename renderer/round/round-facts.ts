import { sum, type AnyRound, type Card, type RoundPlan } from '../../shared/engine';
import type { Snapshot } from '../../shared/protocol';
import { areBidsShown } from './bids';

/** What a screen says of the round, beside the table. */
export interface RoundFacts<Round extends AnyRound = AnyRound> {
  readonly cards: number;
  readonly trump: Round['trump'];
  readonly turned: Card | null;
  readonly number: number;
  readonly rounds: number;
  /** Null in the last round. */
  readonly next: RoundPlan | null;
  /** Null until a bid is shown. */
  readonly bids: { readonly sum: number; readonly areAllIn: boolean } | null;
}

export function roundFacts<Round extends AnyRound>(
  { game, plan }: Snapshot,
  round: Round,
): RoundFacts<Round> {
  const { index, cards, trump, bids } = round;
  return {
    cards,
    trump,
    turned: game?.round?.turned ?? null,
    number: index + 1,
    rounds: plan.length,
    next: plan[index + 1] ?? null,
    bids: bids.some((bid) => bid !== null) ? { sum: sum(bids), areAllIn: areBidsShown(round) } : null,
  };
}
