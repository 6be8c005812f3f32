import { replaceAt } from './list';
import { accept, refuse, type Outcome } from './outcome';
import type { Pad } from './pad';
import type { Scoring } from './rules';
import type { Adjustment } from './sheet';

/** `index` is a place in the pad's adjustments. A warning's points follow from the rules, and cannot be edited. */
export type AdjustmentAction =
  | { readonly type: 'adjust'; readonly player: number; readonly points: number; readonly note: string }
  | { readonly type: 'warn'; readonly player: number; readonly note?: string }
  | {
      readonly type: 'edit-adjustment';
      readonly index: number;
      readonly player: number;
      readonly points: number;
      readonly note: string | null;
    }
  | { readonly type: 'remove-adjustment'; readonly index: number };

export function warningsOf(adjustments: readonly Adjustment[], player: number): number {
  return adjustments.filter((each) => each.player === player && each.warning !== undefined).length;
}

/** What a player's warning of this number, from 1, takes from them. */
export function warningCost({ secondWarning = 0 }: Scoring, warning: number): number {
  return warning % 2 === 0 ? secondWarning : 0;
}

/** Counts each player's warnings anew, since taking one away moves the cost to another. */
function withAdjustments(pad: Pad, written: readonly Adjustment[]): Outcome<Pad> {
  const adjustments = written.map((adjustment, index) => {
    if (adjustment.warning === undefined) return adjustment;
    const warning = warningsOf(written.slice(0, index), adjustment.player) + 1;
    return { ...adjustment, warning, points: 0 - warningCost(pad.rules.scoring, warning) };
  });
  return accept(
    JSON.stringify(adjustments) === JSON.stringify(pad.adjustments) ? pad : { ...pad, adjustments },
  );
}

export function adjust(pad: Pad, action: AdjustmentAction): Outcome<Pad> {
  const { adjustments } = pad;
  if ('player' in action && pad.names[action.player] === undefined) return refuse('no-such-player');
  if (action.type === 'adjust' || action.type === 'warn') {
    const { player, note = '' } = action;
    const given = { player, afterRounds: pad.results.length };
    if (action.type === 'adjust')
      return withAdjustments(pad, [...adjustments, { ...given, points: action.points, note }]);
    if (pad.rules.scoring.secondWarning === 0) return refuse('warnings-off');
    return withAdjustments(pad, [...adjustments, { ...given, points: 0, note, warning: 1 }]);
  }
  const before = adjustments[action.index];
  if (!before) return refuse('no-such-adjustment');
  if (action.type === 'remove-adjustment')
    return withAdjustments(
      pad,
      adjustments.filter((_, index) => index !== action.index),
    );
  const { player, points, note } = action;
  return withAdjustments(pad, replaceAt(adjustments, action.index, { ...before, player, points, note }));
}
