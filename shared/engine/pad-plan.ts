// Real cards do not always follow the schedule. The scorer may change a round's cards or trump, skip a round or add one.
import type { Suit } from './card';
import { largestHand } from './deck';
import { at, replaceAt } from './list';
import { accept, refuse, type Outcome } from './outcome';
import { isBetweenRounds, openRound, playersOf, type Pad, type PadRound } from './pad';
import { dealerAfterResult } from './pad-corrections';
import { changeThatStands, countWhenAllAreIn } from './pad-round';
import { MAX_ROUNDS } from './rules';
import { fitToTable, type RoundPlan } from './schedule';

/** `round` is the open round or one to come. A round that is added gets that place in the plan. */
export type PlanAction =
  | { readonly type: 'cards'; readonly round: number; readonly cards: number }
  | { readonly type: 'trump'; readonly round: number; readonly trump: Suit | null }
  | { readonly type: 'skip-round'; readonly round: number }
  /** `trump` counts only where the rules fix it. Left out, there is none. */
  | {
      readonly type: 'add-round';
      readonly round: number;
      readonly cards: number;
      readonly trump?: Suit | null;
    };

/** Every round: as it was played, or else as the players now seated would deal it. A drawn trump stays `'drawn'`. */
export function padPlan(pad: Pad): RoundPlan[] {
  return pad.plan.map((planned, index) => {
    const result = pad.results[index];
    if (!result) return fitToTable(pad.rules, pad.seating.length, planned);
    const { trump } = fitToTable(pad.rules, playersOf(pad, result).length, result);
    return { cards: result.cards, trump };
  });
}

function canDeal({ rules, seating }: Pad, cards: number): boolean {
  return Number.isInteger(cards) && cards >= 1 && cards <= largestHand(rules, seating.length);
}

/** Numbers that no longer fit become blanks. A sealed bid waits for the reveal, since dropping it would tell its size. */
function withCards(pad: Pad, round: PadRound, cards: number): PadRound {
  const fitting = (count: number | null): number | null => (count !== null && count > cards ? null : count);
  const bids = round.bids.map(fitting);
  const changed = (round.changed?.from ?? 0) > cards ? null : changeThatStands(round.changed, bids);
  const marked = round.marked.filter((player) => bids[player] !== null);
  const tricks = round.tricks.map(fitting);
  return countWhenAllAreIn(pad, { ...round, cards, bids, changed, marked, tricks, overruled: false });
}

function changeCards(pad: Pad, round: PadRound, index: number, cards: number): Outcome<Pad> {
  if (!canDeal(pad, cards)) return refuse('cards-out-of-range');
  const before = at(padPlan(pad), index);
  if (cards === before.cards) return accept(pad);
  const plan = replaceAt(pad.plan, index, { ...before, cards });
  if (index > pad.results.length) return accept({ ...pad, plan });
  // Whether a card is left to turn may have changed, until the scorer has named a trump.
  const after = fitToTable(pad.rules, pad.seating.length, at(plan, index));
  const trump = round.trump === before.trump ? after.trump : round.trump;
  return accept({ ...pad, plan, round: withCards(pad, { ...round, trump }, cards) });
}

function changeTrump(pad: Pad, round: PadRound, index: number, trump: Suit | null): Outcome<Pad> {
  const isFixed = pad.rules.trump === 'fixed';
  const isOpen = index === pad.results.length;
  if (!isOpen && !isFixed) return refuse('no-such-round');
  const planned = at(pad.plan, index);
  if (trump === (isOpen ? round : planned).trump) return accept(pad);
  const plan = isFixed ? replaceAt(pad.plan, index, { ...planned, trump }) : pad.plan;
  return accept({ ...pad, plan, round: isOpen ? { ...round, trump } : round });
}

/** When the open round is replaced, its dealer deals the one that takes its place. */
function withPlan(pad: Pad, plan: readonly RoundPlan[], index: number, dealer: number): Outcome<Pad> {
  const laterSeals = pad.laterSeals && pad.laterSeals.round < index ? pad.laterSeals : null;
  const next = { ...pad, plan, laterSeals };
  return accept(index === pad.results.length ? openRound(next, dealer) : next);
}

/** A game that was played to its end opens again, as for a tie-break. */
function addRound(pad: Pad, index: number, added: RoundPlan): Outcome<Pad> {
  const { plan, results, round } = pad;
  if (index < results.length || index > plan.length) return refuse('no-such-round');
  if (plan.length >= MAX_ROUNDS) return refuse('too-many-rounds');
  if (!canDeal(pad, added.cards)) return refuse('cards-out-of-range');
  if (index === results.length && round && !isBetweenRounds(round)) return refuse('not-between-rounds');
  const dealer = round?.dealer ?? dealerAfterResult(pad, at(results, results.length - 1));
  return withPlan(pad, [...plan.slice(0, index), added, ...plan.slice(index)], index, dealer);
}

export function changePlan(pad: Pad, action: PlanAction): Outcome<Pad> {
  const { plan, results, round } = pad;
  const index = action.round;
  if (action.type === 'add-round' && !pad.endedEarly) {
    return addRound(pad, index, { cards: action.cards, trump: action.trump ?? null });
  }
  if (!round) return refuse('game-over');
  if (index < results.length || index >= plan.length) return refuse('no-such-round');
  if (action.type === 'cards') return changeCards(pad, round, index, action.cards);
  if (action.type === 'trump') return changeTrump(pad, round, index, action.trump);
  if (plan.length === 1) return refuse('no-deals-left');
  return withPlan(
    pad,
    plan.filter((_, each) => each !== index),
    index,
    round.dealer,
  );
}
