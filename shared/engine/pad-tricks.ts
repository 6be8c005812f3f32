// The tricks of a round on the pad, and whether they add up. The scorer may write each player's tricks,
// or only mark who missed, in which case the others took what they bid.
import { completeRules, type GivenRules } from './rules';
import { at, range, sum } from './list';
import type { PadRound } from './pad';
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
function withOthersHitting<Round extends MarkedRound>(round: Round): Round {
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

/** Why a round cannot be scored, and whom that concerns. */
export type Obstacle =
  | { readonly refusal: 'trump-not-chosen' }
  | { readonly refusal: 'blank-bid' | 'blank-tricks'; readonly players: readonly number[] }
  /** `players` are those marked. With none, the bids say that somebody must have missed. */
  | { readonly refusal: 'marks-do-not-add-up'; readonly players: readonly number[] }
  | { readonly refusal: 'bid-adds-up'; readonly player: number }
  | { readonly refusal: 'tricks-do-not-add-up'; readonly sum: number; readonly cards: number };

/** Everything is written, but does not add up. The scorer may score such a round anyway. */
export function isWrongSum({ refusal }: { readonly refusal: string }): boolean {
  return refusal === 'tricks-do-not-add-up' || refusal === 'marks-do-not-add-up';
}

/**
 * The blank tricks that need not be written: the last one, zeros once every trick is accounted for, or the bids once
 * the misses that are written make those add up.
 */
export function impliedTricks(
  { cards, bids, tricks, marked }: Pick<PadRound, 'cards' | 'bids' | 'tricks' | 'marked'>,
  seating: readonly number[],
): { player: number; tricks: number }[] {
  const blank = seating.filter((player) => tricks[player] === null);
  const left = cards - sum(tricks);
  if (marked.length > 0 || left < 0) return [];
  if (left === 0 || blank.length === 1) return blank.map((player) => ({ player, tricks: left }));
  const hasMiss = tricks.some((count, player) => count !== null && count !== bids[player]);
  const hits = blank.map((player) => ({ player, tricks: bids[player] ?? Infinity }));
  return hasMiss && sum(hits.map((hit) => hit.tricks)) === left ? hits : [];
}

type Tricks = Pick<PadRound, 'cards' | 'tricks'>;

/** Tricks that cannot add up, whatever is still to be written for `players`. */
export function wrongSum({ cards, tricks }: Tricks, players: readonly number[]): Obstacle | null {
  const total = sum(tricks);
  const isFull = players.every((player) => tricks[player] !== null);
  return total > cards || (isFull && total < cards)
    ? { refusal: 'tricks-do-not-add-up', sum: total, cards }
    : null;
}

export function obstacleIn(
  round: PadRound,
  seating: readonly number[],
  mustChange: number | null,
  othersHit: boolean,
): Obstacle | null {
  if (round.trump === 'drawn') return { refusal: 'trump-not-chosen' };
  const silent = seating.filter((player) => round.bids[player] === null);
  if (silent.length > 0) return { refusal: 'blank-bid', players: silent };
  if (mustChange !== null) return { refusal: 'bid-adds-up', player: mustChange };
  const { marked } = round;
  const blank = seating.filter((player) => round.tricks[player] === null && !marked.includes(player));
  if (blank.length > 0 && !othersHit) return { refusal: 'blank-tricks', players: blank };
  if (blank.length + marked.length === 0) return wrongSum(round, seating);
  return marksAddUp(withOthersHitting(round)) ? null : { refusal: 'marks-do-not-add-up', players: marked };
}

/** The finished rounds whose tricks do not add up. */
export function unbalancedRounds(results: readonly RoundResult[]): number[] {
  return results.flatMap((result, index) => (marksAddUp(result) ? [] : [index]));
}
