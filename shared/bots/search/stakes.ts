import { at, buildSheet, roundScore, schedule, streakPenalty, sum, type Scoring } from '../../engine';
import type { Position } from '../playout/position';
import type { Knowledge } from './knowledge';

/** What the end of the round is worth to a seat. */
export interface Stakes {
  /** A hit's worth against a near miss, as a share of that in the standard game. */
  readonly scale: number;
  points(end: Position, seat: number): number;
  utility(end: Position): number;
}

export const STANDARD_SWING = 11;
/** How far two players' totals drift apart in a standard round, as a standard deviation. */
const DRIFT = 8;
/** Between bids that come to the same, prefer the one that the hook leaves alone. */
const COST_OF_CHANGE = 0.05;

function scaleOf(scoring: Scoring): number {
  const swing = (bid: number): number =>
    Math.abs(roundScore(scoring, bid, bid) - roundScore(scoring, bid, bid + 1));
  return Math.max(1, (swing(0) + swing(1) + swing(2)) / 3) / STANDARD_SWING;
}

/** Shares of 1. The rivals count alike until the seat has missed; then those whom it may yet pass, or be passed by, count most. */
export function rivalWeights({ view, round, seat, now }: Knowledge): number[] {
  const roundsLeft = schedule(view.rules, view.players).length - round.index;
  const reach = DRIFT * scaleOf(view.rules.scoring) * Math.sqrt(roundsLeft);
  const hasMissed = now.phase === 'playing' && now.hasMissed(seat);
  const nearness = view.totals.map((total, rival) => {
    if (rival === seat) return 0;
    return hasMissed ? 1 / (1 + ((total - at(view.totals, seat)) / reach) ** 2) : 1;
  });
  return nearness.map((each) => each / sum(nearness));
}

/** `spite` is how much the rivals' points count against the seat's own, from 0 to 1. */
export function stakesFor(knowledge: Knowledge, spite: number): Stakes {
  const { view, seat } = knowledge;
  const { scoring } = view.rules;
  const { missesInRow } = buildSheet(scoring, view.players, view.results);
  const penalties = missesInRow.map((misses) => streakPenalty(scoring, misses + 1));
  const weights = rivalWeights(knowledge).map((weight, each) => (each === seat ? 1 : -spite * weight));
  const scale = scaleOf(scoring);

  function points(end: Position, player: number): number {
    const score = roundScore(scoring, end.bids[player] ?? 0, end.taken[player] ?? 0);
    return end.needs(player) === 0 ? score : score - (penalties[player] ?? 0);
  }

  function utility(end: Position): number {
    let total = 0;
    for (let player = 0; player < weights.length; player++)
      total += (weights[player] ?? 0) * points(end, player);
    return total / scale - (end.wasHooked && end.setting.hooked === seat ? COST_OF_CHANGE : 0);
  }

  return { scale, points, utility };
}
