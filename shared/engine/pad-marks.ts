// On paper, people only mark who missed. The others took what they bid.
import { completeRules, type GivenRules } from './given-rules';
import { at, range, sum } from './list';
import type { RoundResult } from './sheet';

type Counts = RoundResult['tricks'];

export interface MarkedRound {
  readonly cards: number;
  readonly bids: Counts;
  readonly tricks: Counts;
  readonly marked?: readonly number[];
}

/** Only where neither the points nor the next dealer depend on how far off a miss was. */
export function canMarkMisses(rules: GivenRules): boolean {
  const { scoring, nextDealer } = completeRules(rules);
  return scoring.miss === 'nothing' && nextDealer === 'clockwise';
}

export function withMark(marked: readonly number[], player: number, missed: boolean): number[] {
  const others = marked.filter((each) => each !== player);
  return missed ? [...others, player].sort((a, b) => a - b) : others;
}

function enteredTricks({ tricks, marked = [] }: MarkedRound): Counts {
  return tricks.map((count, player) => (marked.includes(player) ? null : count));
}

/** Whether the tricks that are left can be shared out so that everyone who is marked misses. */
export function marksAddUp(round: MarkedRound): boolean {
  const { cards, bids, marked = [] } = round;
  const left = cards - sum(enteredTricks(round));
  let sums = [0];
  for (const player of marked) {
    const before = sums;
    sums = range(cards + 1).filter((total) =>
      before.some((soFar) => soFar <= total && total - soFar !== bids[player]),
    );
  }
  return sums.includes(left);
}

/** A single miss follows from the sum. Several stay unknown. */
export function tricksFromMarks(round: MarkedRound): Counts {
  const entered = enteredTricks(round);
  const { cards, marked = [] } = round;
  if (marked.length !== 1 || !marksAddUp(round)) return entered;
  return entered.map((count, player) => (player === at(marked, 0) ? cards - sum(entered) : count));
}

/** Whoever has neither tricks nor a mark took their bid. */
export function withOthersHitting<Round extends MarkedRound>(round: Round): Round {
  const { bids, marked = [] } = round;
  return {
    ...round,
    tricks: round.tricks.map((count, player) =>
      marked.includes(player) ? null : (count ?? at(bids, player)),
    ),
  };
}

/** The tricks that go on the sheet when the round is scored from its marks. */
export function tricksIfOthersHit(round: MarkedRound): Counts {
  return tricksFromMarks(withOthersHitting(round));
}
