import type { Suit } from './card';
import { replaceAt } from './list';
import { accept, refuse, type Outcome } from './outcome';
import type { Pad, PadRound } from './pad';
import {
  changeThatStands,
  fitsHand,
  revealSealed,
  scoreRound,
  sealBid,
  startCount,
  writeBid,
  writeTricks,
  writeTrump,
} from './pad-round';
import { arrive, reseat } from './pad-seating';
import type { RoundResult } from './sheet';

/** Writes one entry. `round` counts from 0, and an earlier round makes it a correction. */
type PadEntry =
  | { readonly type: 'bid'; readonly round: number; readonly player: number; readonly bid: number | null }
  | {
      readonly type: 'tricks';
      readonly round: number;
      readonly player: number;
      readonly tricks: number | null;
    }
  | { readonly type: 'trump'; readonly round: number; readonly trump: Suit | null };

export type ScorerAction =
  | PadEntry
  | { readonly type: 'count' | 'overrule' | 'score'; readonly round: number }
  | { readonly type: 'dealer'; readonly round: number; readonly player: number }
  | { readonly type: 'adjust'; readonly player: number; readonly points: number; readonly note: string }
  | { readonly type: 'arrive'; readonly name: string; readonly seat: number; readonly points: number }
  | { readonly type: 'reseat'; readonly seating: readonly number[] }
  | { readonly type: 'undo' };

export type PadAction =
  | ScorerAction
  | { readonly type: 'seal'; readonly player: number; readonly bid: number }
  | { readonly type: 'reveal' | 'end' };

/** Tricks are corrected one cell at a time, so a finished round may stop adding up; the view points that out. */
function correct(result: RoundResult, entry: PadEntry): Outcome<RoundResult> {
  if (entry.type === 'trump') return accept({ ...result, trump: entry.trump });
  if ((result.bids[entry.player] ?? null) === null) return refuse('no-such-player');
  if (entry.type === 'tricks') {
    if (entry.tricks === null) return refuse('blank-tricks');
    if (!fitsHand(entry.tricks, result.cards)) return refuse('tricks-out-of-range');
    return accept({ ...result, tricks: replaceAt(result.tricks, entry.player, entry.tricks) });
  }
  if (entry.bid === null) return refuse('blank-bid');
  if (!fitsHand(entry.bid, result.cards)) return refuse('bid-out-of-range');
  const bids = replaceAt(result.bids, entry.player, entry.bid);
  return accept({ ...result, bids, changed: changeThatStands(result.changed, bids) });
}

function applyToRound(
  pad: Pad,
  round: PadRound,
  action: Exclude<PadAction, { type: 'undo' | 'adjust' }>,
): Outcome<Pad> {
  if ('round' in action && action.round !== pad.results.length) return refuse('no-such-round');
  if ('player' in action && !pad.seating.includes(action.player)) return refuse('no-such-player');
  switch (action.type) {
    case 'bid':
      return writeBid(pad, round, action.player, action.bid);
    case 'tricks':
      return writeTricks(pad, round, action.player, action.tricks);
    case 'trump':
      return writeTrump(pad, round, action.trump);
    case 'seal':
      return sealBid(pad, round, action.player, action.bid);
    case 'count':
      return startCount(pad, round);
    case 'reveal':
      return revealSealed(pad, round);
    case 'overrule':
      return accept({ ...pad, round: { ...round, overruled: true } });
    case 'dealer':
      return accept({ ...pad, round: { ...round, dealer: action.player } });
    case 'score':
      return scoreRound(pad, round);
    case 'arrive':
      return arrive(pad, round, action);
    case 'reseat':
      return reseat(pad, round, action.seating);
    case 'end':
      return accept({ ...pad, round: null, endedEarly: true });
  }
}

function applyStep(pad: Pad, action: Exclude<PadAction, { type: 'undo' }>): Outcome<Pad> {
  if (action.type === 'adjust') {
    const { player, points, note } = action;
    if (pad.names[player] === undefined) return refuse('no-such-player');
    const adjustment = { player, afterRounds: pad.results.length, points, note };
    return accept({ ...pad, adjustments: [...pad.adjustments, adjustment] });
  }
  if (action.type === 'bid' || action.type === 'tricks' || action.type === 'trump') {
    const result = pad.results[action.round];
    const corrected = result && correct(result, action);
    if (corrected?.ok)
      return accept({ ...pad, results: replaceAt(pad.results, action.round, corrected.state) });
    if (corrected) return corrected;
  }
  return pad.round ? applyToRound(pad, pad.round, action) : refuse('game-over');
}

export function applyPad(pad: Pad, action: PadAction): Outcome<Pad> {
  if (action.type === 'undo') return pad.previous ? accept(pad.previous) : refuse('nothing-to-undo');
  const outcome = applyStep(pad, action);
  // The reveal is the end of the step that started the count, so undo takes back both.
  if (!outcome.ok || action.type === 'reveal') return outcome;
  return accept({ ...outcome.state, previous: pad });
}
