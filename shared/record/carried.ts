import {
  canMarkMisses,
  MAX_PLAYERS,
  MIN_PLAYERS,
  schedule,
  sum,
  type CarriedSheet,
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

/** Whether a game with this header can take over the sheet. Its rules must have passed `checkRules`. */
export function canCarry({ mode, rules, players, dealer }: Header, sheet: CarriedSheet): boolean {
  const { results, adjustments, seating, startedWith } = sheet;
  const plan = schedule(rules, startedWith);
  if (results.length > plan.length || !results.every((result) => isSoundResult(result, players.length))) {
    return false;
  }
  if (results.some(({ marked }) => marked) && !(mode === 'pad' && canMarkMisses(rules))) return false;
  if (mode === 'cards') {
    return (
      startedWith === players.length &&
      adjustments.length === 0 &&
      results.every(({ cards, bids, tricks }, index) => {
        return cards === plan[index]?.cards && !bids.includes(null) && sum(tricks) === cards;
      })
    );
  }
  return (
    seating.length >= MIN_PLAYERS &&
    seating.length <= MAX_PLAYERS.pad &&
    new Set(seating).size === seating.length &&
    seating.includes(dealer) &&
    seating.every((player) => player < players.length) &&
    adjustments.every(({ player, afterRounds }) => player < players.length && afterRounds <= results.length)
  );
}
