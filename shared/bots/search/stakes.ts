import { at, buildSheet, roundScore, runStakes, schedule, sum, type Scoring } from '../../engine';
import type { Position } from '../playout/position';
import type { Knowledge } from './knowledge';

/** What the end of the round is worth to a seat. */
export interface Stakes {
  points(end: Position, seat: number): number;
  utility(end: Position): number;
}

export const STANDARD_SWING = 11;
/** How far two players' totals drift apart in a standard round, as a standard deviation. */
const DRIFT = 8;
/** Between bids that come to the same, prefer the one that the hook leaves alone. */
const COST_OF_CHANGE = 0.05;
/** Keeps a seat that plays only for its own bid close to it, also when all misses score the same. */
const COST_OF_TRICK_OFF = 0.2;

/** A hit's worth against a near miss, as a share of that in the standard game. */
function scaleOf(scoring: Scoring): number {
  const swing = (bid: number): number =>
    Math.abs(roundScore(scoring, bid, bid) - roundScore(scoring, bid, bid + 1));
  return Math.max(1, (swing(0) + swing(1) + swing(2)) / 3) / STANDARD_SWING;
}

/** How much each rival's points matter, as shares of 1: all alike until the seat has missed, then by how close their totals are. */
export function rivalWeights({ view, round, seat, now }: Knowledge): number[] {
  const roundsLeft = schedule(view.rules, view.startedWith).length - round.index;
  const reach = DRIFT * scaleOf(view.rules.scoring) * Math.sqrt(roundsLeft);
  const hasMissed = now.phase === 'playing' && now.hasMissed(seat);
  const nearness = view.totals.map((total, rival) => {
    if (rival === seat) return 0;
    return hasMissed ? 1 / (1 + ((total - at(view.totals, seat)) / reach) ** 2) : 1;
  });
  return nearness.map((each) => each / sum(nearness));
}

/** For a seat that `spoils`, the rivals' points count against its own. */
export function stakesFor(knowledge: Knowledge, spoils: boolean): Stakes {
  const { view, seat } = knowledge;
  const { scoring } = view.rules;
  const sheet = buildSheet(scoring, view.players, view.results);
  const runs = view.totals.map((_, player) => runStakes(scoring, sheet, player));
  const weights = rivalWeights(knowledge).map((weight, each) => (each === seat ? 1 : spoils ? -weight : 0));
  const scale = scaleOf(scoring);

  function points(end: Position, player: number): number {
    const score = roundScore(scoring, end.bids[player] ?? 0, end.taken[player] ?? 0);
    const { hit, miss } = at(runs, player);
    return score + (end.needs(player) === 0 ? hit : miss);
  }

  function utility(end: Position): number {
    let total = 0;
    for (let player = 0; player < weights.length; player++)
      total += (weights[player] ?? 0) * points(end, player);
    const offCost = spoils ? 0 : COST_OF_TRICK_OFF * Math.abs(end.needs(seat));
    return total / scale - offCost - (end.wasHooked && end.setup.hooked === seat ? COST_OF_CHANGE : 0);
  }

  return { points, utility };
}
