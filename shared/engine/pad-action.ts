import { at } from './list';
import { accept, refuse, type Outcome } from './outcome';
import { isBetweenRounds, openRound, type Pad, type PadRound, type PadStep } from './pad';
import { adjust, type AdjustmentAction } from './pad-adjustments';
import { correctRound, type PadEntry } from './pad-corrections';
import { changePlan, type PlanAction } from './pad-plan';
import { canMarkMisses } from './pad-tricks';
import {
  countWhenAllAreIn,
  hasSealedBid,
  overrule,
  revealSealed,
  scoreRound,
  sealBid,
  startCount,
  writeBid,
  writeBids,
  writeDealer,
  writeMark,
  writeTricks,
} from './pad-round';
import { checkSeating, dealerWhoStays, keepingChairs, seatedAt, withNewColumn } from './seating';

/**
 * `player` is an index into the snapshot's `players`, and `round` counts from 0. An earlier round makes an
 * entry a correction. A null bid or trick count is a blank. `miss` marks a miss without its tricks, or takes
 * the mark away. `count` reveals the bids sealed so far, and `overrule` lets the bids add up. `index` is into
 * `adjustments`, where a warning keeps the points that the rules give it. `seating` lists those at the table,
 * clockwise.
 */
export type ScorerAction =
  | PadEntry
  | PlanAction
  | { readonly type: 'bids'; readonly round: number; readonly bids: PadRound['bids'] }
  | { readonly type: 'count' | 'overrule'; readonly round: number }
  /** With `othersHit`, whoever has neither tricks nor a mark took their bid. With `anyway`, the tricks need not add up. */
  | {
      readonly type: 'score';
      readonly round: number;
      readonly othersHit?: boolean;
      readonly anyway?: boolean;
    }
  | { readonly type: 'dealer'; readonly round: number; readonly player: number }
  | AdjustmentAction
  | { readonly type: 'arrive'; readonly name: string; readonly seat: number; readonly points: number }
  | { readonly type: 'reseat'; readonly seating: readonly number[] }
  /** With `restoreSealed`, the sealed bids that the step threw away come back. */
  | { readonly type: 'undo'; readonly restoreSealed?: boolean };

/** Only on actions from a game of format 1 or 2, whose later events rest on what the pad did then. */
interface EarlierFormat {
  /** A correction of the last round leaves the dealer alone. */
  readonly keepsDealer?: true;
  /** Undoing a score throws away the next round's sealed bids. */
  readonly dropsSeals?: true;
}

export type PadAction =
  | (ScorerAction & EarlierFormat)
  | { readonly type: 'seal'; readonly player: number; readonly bid: number }
  | { readonly type: 'reveal' | 'end' };

/** Covers leaving, returning and changing seats. */
function reseat(pad: Pad, round: PadRound, seating: readonly number[]): Outcome<Pad> {
  if (!isBetweenRounds(round)) return refuse('not-between-rounds');
  const refusal = checkSeating(seating, pad.names.length, 'pad');
  if (refusal) return refuse(refusal);
  if (seating.join() === pad.seating.join()) return accept(pad);
  const next = { ...pad, seating, chairs: keepingChairs(pad.chairs, seating), laterSeals: null };
  return accept(openRound(next, dealerWhoStays(round.dealer, pad.seating, seating)));
}

function arrive(
  pad: Pad,
  round: PadRound,
  { name, seat, points }: { readonly name: string; readonly seat: number; readonly points: number },
): Outcome<Pad> {
  const player = pad.names.length;
  const widened = { ...pad, ...withNewColumn(pad, player, points), names: [...pad.names, name] };
  return reseat(widened, round, seatedAt(pad.seating, seat, player));
}

function applyToRound(
  pad: Pad,
  round: PadRound,
  action: Exclude<PadAction, { type: 'undo' } | AdjustmentAction | PlanAction>,
): Outcome<Pad> {
  if ('round' in action && action.round !== pad.results.length) return refuse('no-such-round');
  if ('player' in action && !pad.seating.includes(action.player)) return refuse('no-such-player');
  switch (action.type) {
    case 'bid':
      return writeBid(pad, round, action.player, action.bid);
    case 'tricks':
      return writeTricks(pad, round, action.player, action.tricks);
    case 'miss':
      return writeMark(pad, round, action.player, action.missed);
    case 'bids':
      return writeBids(pad, round, action.bids);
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
      return scoreRound(pad, round, action);
    case 'arrive':
      return arrive(pad, round, action);
    case 'reseat':
      return reseat(pad, round, action.seating);
    case 'end':
      return accept({ ...pad, round: null, endedEarly: true });
  }
}

function applyStep(pad: Pad, action: Exclude<PadAction, { type: 'undo' }>): Outcome<Pad> {
  if (action.type === 'adjust' || action.type === 'warn' || 'index' in action) return adjust(pad, action);
  const needsMarks = action.type === 'miss' || (action.type === 'score' && action.othersHit);
  if (needsMarks && !canMarkMisses(pad.rules)) return refuse('marks-not-allowed');
  if (action.type === 'skip-round' || action.type === 'add-round') return changePlan(pad, action);
  const result = 'round' in action ? pad.results[action.round] : undefined;
  if (action.type === 'cards' || action.type === 'trump') {
    return result ? correctRound(pad, result, action, true) : changePlan(pad, action);
  }
  if (result && (action.type === 'bid' || action.type === 'tricks' || action.type === 'miss')) {
    return correctRound(pad, result, action, action.keepsDealer ?? false);
  }
  return pad.round ? applyToRound(pad, pad.round, action) : refuse('game-over');
}

function stepOf(pad: Pad, type: PadStep['type'], action: PadAction): PadStep {
  const round = 'round' in action ? action.round : pad.results.length;
  if (type === 'arrive') return { type, round, player: pad.names.length };
  if (action.type === 'remove-adjustment')
    return { type, round, player: at(pad.adjustments, action.index).player };
  return { type, round, player: 'player' in action ? action.player : null };
}

/** Whether the last step threw the open round away, so that it is dealt anew. */
function startedNewDeal({ lastStep, results }: Pad): boolean {
  if (lastStep?.type === 'skip-round' || lastStep?.type === 'add-round')
    return lastStep.round === results.length;
  return lastStep?.type === 'reseat' || lastStep?.type === 'arrive';
}

/** The sealed bid that the last step threw away unseen, by writing over it or by starting a new deal. */
function droppedSeal(pad: Pad, before: PadRound, player: number): number | null {
  const { lastStep, results, round } = pad;
  const isOverwritten =
    lastStep?.type === 'bids'
      ? round?.bids[player] !== null
      : lastStep?.type === 'bid' && lastStep.round === results.length && lastStep.player === player;
  return isOverwritten || startedNewDeal(pad) ? (before.sealed[player] ?? null) : null;
}

/**
 * Bids that are sealed now stay sealed, also those of a round that the undo closes. Bids that were revealed have been
 * seen, so their players bid again. Saved games hold undos without `restoreSealed`, and their later events rest on a
 * dropped bid staying dropped.
 */
function undo(pad: Pad, { restoreSealed, dropsSeals }: Extract<PadAction, { type: 'undo' }>): Outcome<Pad> {
  const { previous, round, results } = pad;
  if (!previous) return refuse('nothing-to-undo');
  const before = previous.round;
  if (!before || !round) return accept(previous);
  const closesRound = previous.results.length !== results.length;
  const isSameDeal = !closesRound && !startedNewDeal(pad);
  const sealed = before.bids.map((bid, player) => {
    if (bid !== null) return null;
    const standing = isSameDeal ? (round.sealed[player] ?? null) : null;
    return standing ?? (restoreSealed ? droppedSeal(pad, before, player) : null);
  });
  const keepsSeals = closesRound && !dropsSeals && hasSealedBid(round);
  const laterSeals = keepsSeals ? { round: results.length, sealed: round.sealed } : pad.laterSeals;
  const restored = { ...before, sealed, counting: false };
  return accept({ ...previous, laterSeals, round: countWhenAllAreIn(previous, restored) });
}

export function applyPad(pad: Pad, action: PadAction): Outcome<Pad> {
  if (action.type === 'undo') return undo(pad, action);
  const outcome = applyStep(pad, action);
  // Undo takes back what is written on the pad. A seal, a count and an entry sent twice write nothing.
  if (!outcome.ok || outcome.state === pad || action.type === 'seal' || action.type === 'count') {
    return outcome;
  }
  return accept({ ...outcome.state, previous: pad, lastStep: stepOf(pad, action.type, action) });
}
