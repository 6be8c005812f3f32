import type { Suit } from './card';
import { largestHand } from './deck';
import { replaceAt } from './list';
import { accept, refuse, type Outcome } from './outcome';
import { isBetweenRounds, playersOf, type Pad } from './pad';
import { tricksFromMarks, withMark } from './pad-tricks';
import { changeThatStands, fitsHand } from './pad-round';
import { dealerAfter, dealerWhoStays } from './seating';
import type { RoundResult } from './sheet';

/** Writes one entry. `round` counts from 0, and an earlier round makes it a correction. */
export type PadEntry =
  | { readonly type: 'bid'; readonly round: number; readonly player: number; readonly bid: number | null }
  | {
      readonly type: 'tricks';
      readonly round: number;
      readonly player: number;
      readonly tricks: number | null;
    }
  | { readonly type: 'miss'; readonly round: number; readonly player: number; readonly missed: boolean }
  | { readonly type: 'trump'; readonly round: number; readonly trump: Suit | null }
  | { readonly type: 'cards'; readonly round: number; readonly cards: number };

function correctTricks(result: RoundResult, player: number, count: number | null): Outcome<RoundResult> {
  if (count === null) return refuse('blank-tricks');
  if (!fitsHand(count, result.cards)) return refuse('tricks-out-of-range');
  const marked = result.marked && withMark(result.marked, player, false);
  return accept({ ...result, tricks: replaceAt(result.tricks, player, count), ...(marked && { marked }) });
}

function correctBid(result: RoundResult, player: number, bid: number | null): Outcome<RoundResult> {
  if (bid === null) return refuse('blank-bid');
  if (!fitsHand(bid, result.cards)) return refuse('bid-out-of-range');
  const bids = replaceAt(result.bids, player, bid);
  // In a round of marks, a hit is what was written, and its tricks only followed from the bid.
  const staysHit = result.marked !== undefined && result.tricks[player] === result.bids[player];
  const tricks = staysHit ? replaceAt(result.tricks, player, bid) : result.tricks;
  return accept({ ...result, bids, tricks, changed: changeThatStands(result.changed, bids) });
}

function correctMark(result: RoundResult, player: number, missed: boolean): RoundResult {
  const bid = result.bids[player] ?? null;
  if (missed === (result.tricks[player] !== bid)) return result;
  const marked = withMark(result.marked ?? [], player, missed);
  return { ...result, marked, tricks: replaceAt(result.tricks, player, bid) };
}

function correctCards(pad: Pad, result: RoundResult, cards: number): Outcome<RoundResult> {
  const most = largestHand(pad.rules, playersOf(pad, result).length);
  if (cards < 1 || !fitsHand(cards, most)) return refuse('cards-out-of-range');
  if (result.bids.some((bid) => (bid ?? 0) > cards)) return refuse('bid-out-of-range');
  const isTooMany = (count: number | null, player: number): boolean =>
    (count ?? 0) > cards && !result.marked?.includes(player);
  return result.tricks.some(isTooMany) ? refuse('tricks-out-of-range') : accept({ ...result, cards });
}

function correct(pad: Pad, result: RoundResult, entry: PadEntry): Outcome<RoundResult> {
  if (entry.type === 'cards') return correctCards(pad, result, entry.cards);
  if (entry.type === 'trump') return accept({ ...result, trump: entry.trump });
  if ((result.bids[entry.player] ?? null) === null) return refuse('no-such-player');
  if (entry.type === 'miss') return accept(correctMark(result, entry.player, entry.missed));
  return entry.type === 'bid'
    ? correctBid(result, entry.player, entry.bid)
    : correctTricks(result, entry.player, entry.tricks);
}

/** Who the rules say deals after this scored round, of those who are seated now. */
export function dealerAfterResult(pad: Pad, result: RoundResult): number {
  const players = pad.chairs.filter((player) => result.bids[player] !== null || player === result.dealer);
  return dealerWhoStays(dealerAfter(pad.rules, result, players), pad.chairs, pad.seating);
}

/**
 * One cell is corrected at a time, so a finished round may stop adding up; the view points that out.
 * Where the last round decides who deals, the deal follows it, until bids are written or the scorer names another dealer.
 */
export function correctRound(
  pad: Pad,
  result: RoundResult,
  entry: PadEntry,
  keepsDealer: boolean,
): Outcome<Pad> {
  const outcome = correct(pad, result, entry);
  if (!outcome.ok) return outcome;
  const corrected = { ...outcome.state, tricks: tricksFromMarks(outcome.state) };
  if (JSON.stringify(corrected) === JSON.stringify(result)) return accept(pad);
  const next = { ...pad, results: replaceAt(pad.results, entry.round, corrected) };
  const { round } = pad;
  if (keepsDealer || entry.round !== pad.results.length - 1 || !round || !isBetweenRounds(round))
    return accept(next);
  if (round.dealer !== dealerAfterResult(pad, result)) return accept(next);
  return accept({ ...next, round: { ...round, dealer: dealerAfterResult(pad, corrected) } });
}
