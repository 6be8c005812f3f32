import { legalBids } from './bidding';
import { replaceAt } from './list';
import type { Pad, PadRound } from './pad';
import { applyPad, type ScorerAction } from './pad-action';
import { impliedTricks, type Obstacle } from './pad-tricks';
import { auctionOf, obstacleToScoring } from './pad-round';
import { padViewFor, type PadRoundView, type PadView } from './pad-view';
import { fitToTable, schedule, type RoundPlan } from './schedule';

function roundFromView(view: PadRoundView): PadRound {
  const { cards, trump, dealer, bids, changed, tricks, marked, phase } = view;
  // A view tells who has sealed a bid but not the number, which nothing depends on before the reveal.
  const sealed = view.hasBid.map((hasBid, player) =>
    hasBid && bids[player] === null ? (view.sealedBid ?? 0) : null,
  );
  const counting = phase === 'counting';
  return {
    cards,
    trump,
    dealer,
    sealed,
    counting,
    bids,
    changed,
    overruled: phase === 'playing',
    tricks,
    marked,
  };
}

/** The pad without its past, its names and its sealed numbers. */
function padFromView(view: PadView): Pad {
  const { rules, startedWith, plan, seating, chairs, results, adjustments, lastStep } = view;
  return {
    rules,
    startedWith,
    plan,
    names: view.totals.map(() => ''),
    seating,
    chairs,
    laterSeals: null,
    results,
    adjustments,
    round: view.round && roundFromView(view.round),
    endedEarly: false,
    previous: null,
    lastStep,
  };
}

/** Whether the rules let the scorer do this. An undo needs the pad's past: see `canUndo`. */
export function padAllows(view: PadView, action: Exclude<ScorerAction, { type: 'undo' }>): boolean {
  return applyPad(padFromView(view), action).ok;
}

/** The seating once this player is back in the chair that they left. */
export function seatingWith(view: PadView, player: number): number[] {
  return view.chairs.filter((each) => each === player || view.seating.includes(each));
}

/** The plan for a sheet that is carried over, or undefined where the rules give the same rounds to come. */
export function changedPlan({
  rules,
  startedWith,
  seating,
  results,
  plan,
}: PadView): readonly RoundPlan[] | undefined {
  const usual = schedule(rules, startedWith).map((round) => fitToTable(rules, seating.length, round));
  const toCome = (rounds: readonly RoundPlan[]): string => JSON.stringify(rounds.slice(results.length));
  return toCome(plan) === toCome(usual) ? undefined : plan;
}

/** What keeps the open round from being scored. Tricks that follow from the sum count as written, unless `othersHit`. */
export function padObstacle(view: PadView, open: PadRoundView, othersHit = false): Obstacle | null {
  const implied = othersHit ? [] : impliedTricks(open, view.seating);
  const tricks = implied.reduce((all, each) => replaceAt(all, each.player, each.tricks), open.tricks);
  return obstacleToScoring(padFromView(view), { ...roundFromView(open), tricks }, othersHit);
}

/** The bids that the hook leaves a player, or null while it has no say. */
export function padBidOptions(view: PadView, open: PadRoundView, player: number): readonly number[] | null {
  const { rules, seating } = view;
  const isHookOpen = open.phase === 'changing' || (open.phase === 'bidding' && rules.bidding === 'in-turn');
  if (!isHookOpen) return null;
  return legalBids(rules, auctionOf(padFromView(view), roundFromView(open)), seating.indexOf(player));
}

/**
 * The view as it will be once the host has taken the scorer's actions, so that a tap shows at once.
 * Refused actions are skipped, and so is an undo that reaches back past these actions.
 */
export function previewPad(view: PadView, viewer: number | null, actions: readonly ScorerAction[]): PadView {
  const known = padFromView(view);
  const pad = actions.reduce((before, action) => {
    const outcome = applyPad(before, action);
    return outcome.ok ? outcome.state : before;
  }, known);
  return pad === known
    ? view
    : { ...padViewFor(pad, viewer), canUndo: view.canUndo || pad.previous !== null };
}
