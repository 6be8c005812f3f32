import { range, sum } from '../engine';
import type { Bust, Mood } from '../protocol';
import { sheetAfter, type Facts, type OpenRound } from './facts';

/** A player's tricks so far, and how many more they might get. */
export interface Tally {
  readonly bid: number;
  readonly taken: number;
  readonly left: number;
}

/** After the round's first `played` tricks. Null for one who sits the round out. */
export function tallyOf(round: OpenRound, player: number, played = round.tricks.length): Tally | null {
  const { cards, tricks, written } = round;
  const bid = round.bids[player] ?? null;
  if (bid === null) return null;
  if (written) {
    const taken = written[player] ?? null;
    return { bid, taken: taken ?? 0, left: taken === null ? Math.max(0, cards - sum(written)) : 0 };
  }
  const taken = tricks.slice(0, played).filter(({ winner }) => winner === player).length;
  return { bid, taken, left: cards - played };
}

export function bustOf(tally: Tally | null): Bust | null {
  if (!tally) return null;
  const { bid, taken, left } = tally;
  return taken > bid ? 'over' : taken + left < bid ? 'short' : null;
}

export function needsTheRest(tally: Tally | null): boolean {
  return tally !== null && tally.left > 0 && tally.taken + tally.left === tally.bid;
}

function bustIn(round: OpenRound, player: number): Bust | null {
  return round.marked.includes(player) ? 'marked' : bustOf(tallyOf(round, player));
}

function moodIn(round: OpenRound, player: number): Mood {
  if (round.mustChange !== null) return round.mustChange === player ? 'worried' : 'calm';
  const tally = tallyOf(round, player);
  if (!tally) return 'calm';
  if (bustIn(round, player)) return 'beaten';
  if (needsTheRest(tally)) return 'worried';
  return tally.taken === tally.bid && (tally.bid > 0 || tally.left === 0) ? 'pleased' : 'calm';
}

/** Who can no longer make their bid, and how each face looks. */
export function bustAndMoods(facts: Facts): { bust: (Bust | null)[]; moods: Mood[] } {
  const { round, isOver, results } = facts;
  const players = range(facts.players);
  if (round) {
    return {
      bust: players.map((player) => (round.mustChange === null ? bustIn(round, player) : null)),
      moods: players.map((player) => moodIn(round, player)),
    };
  }
  const places = isOver && results.length > 0 ? sheetAfter(facts, results.length).places : [];
  return {
    bust: players.map(() => null),
    moods: players.map((player) => (places[player] === 1 ? 'pleased' : 'calm')),
  };
}
