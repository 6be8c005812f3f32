import type { AnyGame } from './any-game';
import type { Suit } from './card';
import { checkRules } from './check-rules';
import { range } from './list';
import type { Rules } from './rules';
import { fitToTable, schedule, type RoundPlan } from './schedule';
import { keepingChairs } from './seating';
import type { RoundResult } from './sheet';

/**
 * The round being written down. On the pad a player is a column of the sheet, whatever their seat,
 * and every list but `seating` and `marked` is indexed by that column.
 */
export interface PadRound {
  readonly cards: number;
  /** `'drawn'` until the scorer names the suit. */
  readonly trump: Suit | null | 'drawn';
  readonly dealer: number;
  readonly sealed: readonly (number | null)[];
  readonly counting: boolean;
  readonly bids: readonly (number | null)[];
  readonly changed: RoundResult['changed'];
  /** The scorer lets the bids stand although they add up. */
  readonly overruled: boolean;
  readonly tricks: readonly (number | null)[];
  /** Those who are marked as having missed, with no tricks written. */
  readonly marked: readonly number[];
}

export const PAD_STEPS = [
  'bid',
  'tricks',
  'trump',
  'dealer',
  'overrule',
  'reveal',
  'score',
  'adjust',
  'arrive',
  'reseat',
  'end',
  'miss',
  'warn',
  'edit-adjustment',
  'remove-adjustment',
  'bids',
  'cards',
  'skip-round',
  'add-round',
] as const;

/** Something written on the pad, which undo can take back. It holds no bid, so anyone may see it. */
export interface PadStep {
  readonly type: (typeof PAD_STEPS)[number];
  readonly round: number;
  readonly player: number | null;
}

/** The score pad for real cards. */
export interface Pad extends AnyGame {
  readonly names: readonly string[];
  /** Every column, clockwise. Those who are away have the chair that they left. */
  readonly chairs: readonly number[];
  /** Null once the game is finished. */
  readonly round: PadRound | null;
  /** Bids that were sealed for a round that undo has closed again. They come back when it opens. */
  readonly laterSeals: { readonly round: number; readonly sealed: PadRound['sealed'] } | null;
  /** What undo goes back to. */
  readonly previous: Pad | null;
  /** What led here from `previous`. */
  readonly lastStep: PadStep | null;
}

/** What a pad takes over from another sheet. */
export interface CarriedSheet extends Pick<Pad, 'results' | 'adjustments' | 'seating' | 'startedWith'> {
  /** Only from a pad whose scorer has changed the rounds that the rules give. */
  readonly plan?: readonly RoundPlan[];
}

/** Sealed bids do not count: new seats mean a new deal, and their players bid again. */
export function isBetweenRounds(round: Pick<PadRound, 'bids' | 'tricks'>): boolean {
  return [...round.bids, ...round.tricks].every((entry) => entry === null);
}

/** Who played a scored round, clockwise as they sit now. */
export function playersOf({ chairs }: Pick<Pad, 'chairs'>, { bids }: Pick<RoundResult, 'bids'>): number[] {
  return chairs.filter((player) => bids[player] !== null);
}

/** Opens the round after the finished ones, blank. */
export function openRound(pad: Pad, dealer: number): Pad {
  const plan = pad.plan[pad.results.length];
  if (!plan) return { ...pad, round: null };
  const blanks = pad.names.map(() => null);
  const round = {
    ...fitToTable(pad.rules, pad.seating.length, plan),
    dealer,
    sealed: blanks,
    counting: false,
    bids: blanks,
    changed: null,
    overruled: false,
    tricks: blanks,
    marked: [],
  };
  return { ...pad, round };
}

/** `dealer` deals the first round that is not carried over. Throws on rules that `checkRules` refuses. */
export function startPad(
  rules: Rules,
  names: readonly string[],
  dealer: number,
  carried?: CarriedSheet,
): Pad {
  const startedWith = carried?.startedWith ?? names.length;
  const problem = checkRules(rules, startedWith, 'pad');
  if (problem) throw new Error(`Cannot start a pad: ${problem}`);
  const seating = carried?.seating ?? range(names.length);
  const pad = {
    rules,
    startedWith,
    plan: carried?.plan ?? schedule(rules, startedWith),
    names,
    seating,
    chairs: keepingChairs(range(names.length), seating),
    results: carried?.results ?? [],
    adjustments: carried?.adjustments ?? [],
    round: null,
    laterSeals: null,
    endedEarly: false,
    previous: null,
    lastStep: null,
  };
  return openRound(pad, dealer);
}
