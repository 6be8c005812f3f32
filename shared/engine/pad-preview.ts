import type { Pad, PadRound } from './pad';
import { applyPad, type ScorerAction } from './pad-action';
import { padViewFor, type PadRoundView, type PadView } from './pad-view';

function roundFromView(view: PadRoundView): PadRound {
  const { cards, trump, dealer, bids, changed, tricks, phase } = view;
  // A view tells who has sealed a bid but not the number, which nothing depends on before the reveal.
  const sealed = view.hasBid.map((hasBid, player) =>
    hasBid && bids[player] === null ? (view.sealedBid ?? 0) : null,
  );
  const counting = phase === 'counting';
  return { cards, trump, dealer, sealed, counting, bids, changed, overruled: phase === 'playing', tricks };
}

/**
 * The view as it will be once the host has taken the scorer's actions, so that a tap shows at once.
 * Refused actions are skipped, and so is an undo that reaches back past these actions.
 */
export function previewPad(view: PadView, viewer: number | null, actions: readonly ScorerAction[]): PadView {
  const { rules, startedWith, plan, seating, results, adjustments } = view;
  const known: Pad = {
    rules,
    startedWith,
    plan,
    names: view.totals.map(() => ''),
    seating,
    results,
    adjustments,
    round: view.round && roundFromView(view.round),
    endedEarly: false,
    previous: null,
  };
  const pad = actions.reduce((before, action) => {
    const outcome = applyPad(before, action);
    return outcome.ok ? outcome.state : before;
  }, known);
  return pad === known
    ? view
    : { ...padViewFor(pad, viewer), canUndo: view.canUndo || pad.previous !== null };
}
