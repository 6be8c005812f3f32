import {
  at,
  canMarkMisses,
  fitToTable,
  checkSeating,
  schedule,
  sum,
  type CarriedSheet,
  type RoundPlan,
  type RoundResult,
} from '../engine';
import type { Header } from './format';

function isSoundResult(
  { cards, dealer, bids, tricks, changed, marked = [] }: RoundResult,
  players: number,
): boolean {
  return (
    bids.length === players &&
    tricks.length === players &&
    dealer < players &&
    (changed?.player ?? 0) < players &&
    marked.every((player) => typeof bids[player] === 'number' && bids[player] !== tricks[player]) &&
    bids.every((bid, player) => marked.includes(player) || (bid === null) === (tricks[player] === null)) &&
    [...bids, ...tricks].every((count) => (count ?? 0) <= cards)
  );
}

/** Whether the round could have been dealt as planned, to those who have a bid in it. */
function wasDealt({ rules }: Header, { cards, dealer, bids, tricks }: RoundResult, plan: RoundPlan): boolean {
  const seating = bids.flatMap((bid, player) => (bid === null ? [] : player));
  return (
    !checkSeating(seating, bids.length, 'cards') &&
    seating.includes(dealer) &&
    cards === fitToTable(rules, seating.length, plan).cards &&
    sum(tricks) === cards
  );
}

function isSoundPlan({ rules }: Header, plan: readonly RoundPlan[]): boolean {
  return (
    plan.length > 0 &&
    plan.every(({ cards, trump }) => cards > 0 && (trump !== 'drawn' || rules.trump !== 'fixed'))
  );
}

/** Whether a game with this header can take over the sheet. Its rules must have passed `checkRules`. */
export function canCarry(header: Header, sheet: CarriedSheet): boolean {
  const { mode, rules, players, dealer } = header;
  const { results, adjustments, seating, startedWith } = sheet;
  const plan = sheet.plan ?? schedule(rules, startedWith);
  if (sheet.plan && (mode !== 'pad' || !isSoundPlan(header, sheet.plan))) return false;
  if (results.length > plan.length || !results.every((result) => isSoundResult(result, players.length))) {
    return false;
  }
  if (results.some(({ marked }) => marked) && !(mode === 'pad' && canMarkMisses(rules))) return false;
  if (mode === 'cards') {
    const hasOnlyStartingPoints = adjustments.every(({ note, warning }) => note === null && !warning);
    const wereDealt = results.every((result, index) => wasDealt(header, result, at(plan, index)));
    if (startedWith > players.length || !hasOnlyStartingPoints || !wereDealt) return false;
  }
  return (
    !checkSeating(seating, players.length, mode) &&
    seating.includes(dealer) &&
    adjustments.every(({ player, afterRounds }) => player < players.length && afterRounds <= results.length)
  );
}
