import type { Suit } from './card';
import { replaceAt } from './list';
import { accept, refuse, type Outcome } from './outcome';
import type { Pad, PadRound, PadStep } from './pad';
import {
  changeThatStands,
  fitsHand,
  overrule,
  revealSealed,
  scoreRound,
  sealBid,
  startCount,
  writeBid,
  writeDealer,
  writeTricks,
  writeTrump,
} from './pad-round';
import { arrive, reseat } from './pad-seating';
import { undo } from './pad-undo';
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
  /** With `restoreSealed`, the sealed bids that the step threw away come back. */
  | { readonly type: 'undo'; readonly restoreSealed?: boolean };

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

function isWritten(result: RoundResult, entry: PadEntry): boolean {
  if (entry.type === 'trump') return result.trump === entry.trump;
  return entry.type === 'bid'
    ? result.bids[entry.player] === entry.bid
    : result.tricks[entry.player] === entry.tricks;
}

function correctRound(pad: Pad, result: RoundResult, entry: PadEntry): Outcome<Pad> {
  const corrected = correct(result, entry);
  if (!corrected.ok) return corrected;
  if (isWritten(result, entry)) return accept(pad);
  return accept({ ...pad, results: replaceAt(pad.results, entry.round, corrected.state) });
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
      return overrule(pad, round);
    case 'dealer':
      return writeDealer(pad, round, action.player);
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
    if (result) return correctRound(pad, result, action);
  }
  return pad.round ? applyToRound(pad, pad.round, action) : refuse('game-over');
}

function stepOf(pad: Pad, type: PadStep['type'], action: PadAction): PadStep {
  const round = 'round' in action ? action.round : pad.results.length;
  if (type === 'arrive') return { type, round, player: pad.names.length };
  return { type, round, player: 'player' in action ? action.player : null };
}

export function applyPad(pad: Pad, action: PadAction): Outcome<Pad> {
  if (action.type === 'undo') return undo(pad, action.restoreSealed ?? false);
  const outcome = applyStep(pad, action);
  // Undo takes back what is written on the pad. A seal, a count and an entry sent twice write nothing.
  if (!outcome.ok || outcome.state === pad || action.type === 'seal' || action.type === 'count') {
    return outcome;
  }
  return accept({ ...outcome.state, previous: pad, lastStep: stepOf(pad, action.type, action) });
}
