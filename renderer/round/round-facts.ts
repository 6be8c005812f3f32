import { schedule, sum, type GameView, type RoundPlan, type RoundView } from '../../shared/engine';
import { bidBalance } from './wording';

/** What the top of the hand says of the round. */
export interface RoundFacts extends Pick<RoundView, 'cards' | 'trump' | 'turned'> {
  readonly number: number;
  readonly rounds: number;
  /** Null in the last round. */
  readonly next: RoundPlan | null;
  /** Null until a bid is shown. */
  readonly bids: { readonly sum: number; readonly balance: ReturnType<typeof bidBalance> | 'soFar' } | null;
}

export function roundFacts({ rules, players }: GameView, round: RoundView): RoundFacts {
  const { index, cards, trump, turned, bids } = round;
  const plan = schedule(rules, players);
  const balance = bids.includes(null) ? 'soFar' : bidBalance(round);
  return {
    cards,
    trump,
    turned,
    number: index + 1,
    rounds: plan.length,
    next: plan[index + 1] ?? null,
    bids: bids.some((bid) => bid !== null) ? { sum: sum(bids), balance } : null,
  };
}
