import { at, buildSheet, range, STANDARD_RULES, sum, type Rules } from '../../shared/engine';
import { chooseMove } from '../../shared/bots';
import type { BotLevel } from '../../shared/protocol';
import { playGame, type Player } from './play-game';

export interface SideTally {
  points: number;
  bids: number;
  exact: number;
  decisions: number;
  ms: number;
  maxMs: number;
}

/** One deal, played once from every seat. */
export interface DealTally {
  readonly ours: SideTally;
  readonly theirs: SideTally;
}

export interface Summary {
  readonly deals: number;
  readonly games: number;
  readonly margin: number;
  /** Half the width of the margin's 95% interval. Null for a single deal, which has no spread. */
  readonly interval: number | null;
  readonly exactRate: number;
  readonly meanMs: number;
  readonly maxMs: number;
  readonly opponentExactRate: number;
  readonly opponentMeanMs: number;
}

const emptySide = (): SideTally => ({ points: 0, bids: 0, exact: 0, decisions: 0, ms: 0, maxMs: 0 });

function timed(player: Player, side: SideTally): Player {
  return async (view) => {
    const start = performance.now();
    const move = await player(view);
    const ms = performance.now() - start;
    side.decisions++;
    side.ms += ms;
    side.maxMs = Math.max(side.maxMs, ms);
    return move;
  };
}

/** It has no deadline, so that a seed gives the same games on a slow or busy machine. */
export function ourBot(level: BotLevel, seed: number): Player {
  let decisions = 0;
  return (view) => chooseMove(view, level, { seed: seed * 7919 + 2 * decisions++ + 2 ** 30 });
}

export async function playDeal(
  bot: Player,
  opponent: Player,
  players: number,
  seed: number,
  rules: Rules = STANDARD_RULES,
): Promise<DealTally> {
  const [ours, theirs] = [emptySide(), emptySide()];
  for (const ourSeat of range(players)) {
    const table = range(players).map((seat) =>
      seat === ourSeat ? timed(bot, ours) : timed(opponent, theirs),
    );
    const { results } = await playGame(rules, table, seed);
    const { rows, totals } = buildSheet(rules.scoring, players, results);
    for (const seat of range(players)) {
      const side = seat === ourSeat ? ours : theirs;
      side.points += at(totals, seat);
      side.bids += rows.length;
      side.exact += rows.filter(({ cells }) => cells[seat]?.hit).length;
    }
  }
  return { ours, theirs };
}

/** Student's t at 97.5%: exact for the fewest degrees of freedom, then a series that is within 0.01. */
export function studentT(freedom: number): number {
  return (
    [12.706, 4.303, 3.182, 2.776, 2.571][freedom - 1] ??
    1.96 + 2.372 / freedom + 2.823 / freedom ** 2 + 2.556 / freedom ** 3
  );
}

/** The games of one deal share their cards, so the interval treats each deal as one sample. */
export function summarise(tallies: readonly DealTally[], players: number): Summary {
  const deals = tallies.length;
  const margins = tallies.map(({ ours, theirs }) => (ours.points - theirs.points / (players - 1)) / players);
  const margin = sum(margins) / deals;
  const variance = sum(margins.map((each) => (each - margin) ** 2)) / (deals - 1);
  const total = (side: keyof DealTally, field: keyof SideTally): number =>
    sum(tallies.map((tally) => tally[side][field]));
  return {
    deals,
    games: deals * players,
    margin,
    interval: deals > 1 ? studentT(deals - 1) * Math.sqrt(variance / deals) : null,
    exactRate: total('ours', 'exact') / total('ours', 'bids'),
    meanMs: total('ours', 'ms') / total('ours', 'decisions'),
    maxMs: Math.max(...tallies.map(({ ours }) => ours.maxMs)),
    opponentExactRate: total('theirs', 'exact') / total('theirs', 'bids'),
    opponentMeanMs: total('theirs', 'ms') / total('theirs', 'decisions'),
  };
}
