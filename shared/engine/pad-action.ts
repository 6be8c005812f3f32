import { at } from './list';
import { accept, refuse, type Outcome } from './outcome';
import { isBetweenRounds, openRound, type Pad, type PadRound, type PadStep } from './pad';
import { adjust, type AdjustmentAction } from './pad-adjustments';
import { correctRound, type PadEntry } from './pad-corrections';
import { canMarkMisses } from './pad-tricks';
import {
  countWhenAllAreIn,
  overrule,
  revealSealed,
  scoreRound,
  sealBid,
  startCount,
  writeBid,
  writeDealer,
  writeMark,
  writeTricks,
  writeTrump,
} from './pad-round';
import { checkSeating, dealerWhoStays, seatedAt, withNewColumn } from './seating';

export type ScorerAction =
  | PadEntry
  | { readonly type: 'count' | 'overrule'; readonly round: number }
  /** With `othersHit`, whoever has neither tricks nor a mark took their bid. */
  | { readonly type: 'score'; readonly round: number; readonly othersHit?: boolean }
  | { readonly type: 'dealer'; readonly round: number; readonly player: number }
  | AdjustmentAction
  | { readonly type: 'arrive'; readonly name: string; readonly seat: number; readonly points: number }
  | { readonly type: 'reseat'; readonly seating: readonly number[] }
  /** With `restoreSealed`, the sealed bids that the step threw away come back. */
  | { readonly type: 'undo'; readonly restoreSealed?: boolean };

export type PadAction =
  | ScorerAction
  | { readonly type: 'seal'; readonly player: number; readonly bid: number }
  | { readonly type: 'reveal' | 'end' };

/** Covers leaving, returning and changing seats. */
function reseat(pad: Pad, round: PadRound, seating: readonly number[]): Outcome<Pad> {
  if (!isBetweenRounds(round)) return refuse('not-between-rounds');
  const refusal = checkSeating(seating, pad.names.length, 'pad');
  if (refusal) return refuse(refusal);
  if (seating.join() === pad.seating.join()) return accept(pad);
  return accept(openRound({ ...pad, seating }, dealerWhoStays(round.dealer, pad.seating, seating)));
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
  action: Exclude<PadAction, { type: 'undo' } | AdjustmentAction>,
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
      return scoreRound(pad, round, action.othersHit ?? false);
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
  if (
    action.type === 'bid' ||
    action.type === 'tricks' ||
    action.type === 'miss' ||
    action.type === 'trump'
  ) {
    const result = pad.results[action.round];
    if (result) return correctRound(pad, result, action);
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

/** The sealed bid that the last step threw away unseen, by writing over it or by changing the seats. */
function droppedSeal({ lastStep, results }: Pad, before: PadRound, player: number): number | null {
  const isOverwritten =
    lastStep?.type === 'bid' && lastStep.round === results.length && lastStep.player === player;
  const isNewDeal = lastStep?.type === 'reseat' || lastStep?.type === 'arrive';
  return isOverwritten || isNewDeal ? (before.sealed[player] ?? null) : null;
}

/**
 * Bids that are sealed now stay sealed. Bids that were revealed have been seen, so their players bid again.
 * Saved games hold undos without `restoreSealed`, and their later events rest on a dropped bid staying dropped.
 */
function undo(pad: Pad, restoreSealed: boolean): Outcome<Pad> {
  const { previous, round, results, seating } = pad;
  if (!previous) return refuse('nothing-to-undo');
  const before = previous.round;
  if (!before || !round) return accept(previous);
  const isSameDeal = previous.results.length === results.length && previous.seating === seating;
  const sealed = before.bids.map((bid, player) => {
    if (bid !== null) return null;
    const standing = isSameDeal ? (round.sealed[player] ?? null) : null;
    return standing ?? (restoreSealed ? droppedSeal(pad, before, player) : null);
  });
  const restored = { ...before, sealed, counting: false };
  return accept({ ...previous, round: countWhenAllAreIn(previous, restored) });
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
