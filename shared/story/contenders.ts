import { at, range, roundScore, seatToChange, warningCost, warningsOf } from '../engine';
import { highest, mayWin, totalsIf, type Facts, type Outcome, type Supposed } from './facts';

/** Earlier than this many rounds from the end, nobody asks who can still win. */
const ROUNDS_NEAR_END = 3;

type Played = NonNullable<Outcome>;

/** What the player's next warning would cost. A claim about who can win must hold with or without it. */
function atRisk({ rules, adjustments }: Facts, player: number): number {
  return warningCost(rules.scoring, warningsOf(adjustments, player) + 1);
}

function outcomesOf(cards: number): Played[] {
  return range(cards + 1).flatMap((bid) => range(cards + 1).map((tricks) => ({ bid, tricks })));
}

/**
 * The best ways through the rounds (`sign` 1) or the worst (−1): one for each pattern of hits and misses,
 * since a run can be worth points of its own.
 */
function extremeWays({ rules }: Facts, hands: readonly number[], sign: number): Played[][] {
  return hands.reduce<Played[][]>(
    (ways, cards) => {
      const extremes = [true, false].map((hit) =>
        highest(
          outcomesOf(cards).filter(({ bid, tricks }) => (bid === tricks) === hit),
          ({ bid, tricks }) => sign * roundScore(rules.scoring, bid, tricks),
        ),
      );
      return ways.flatMap((way) => extremes.map((outcome) => [...way, outcome]));
    },
    [[]],
  );
}

/** Each player's total if all went their way (`sign` 1), or nothing did (−1). */
function extremeTotals(facts: Facts, hands: readonly number[], sign: number): number[] {
  // Anyone may sit out, and anyone who sits out may come back.
  const totals = [[], ...extremeWays(facts, hands, sign)].map((way) =>
    totalsIf(
      facts,
      way.map((outcome) => () => outcome),
    ),
  );
  return range(facts.players).map(
    (player) => sign * Math.max(...totals.map((each) => sign * at(each, player))),
  );
}

/** A round that the rules allow, in which the hero does as told, `taker` gets the other tricks and all bid badly. */
function luckyRound(facts: Facts, cards: number, hero: number, own: Played, taker: number): Supposed | null {
  const { rules, seating } = facts;
  const badly = (tricks: number): Played => ({
    tricks,
    bid: highest(
      range(cards + 1).reverse(),
      (bid) => -roundScore(rules.scoring, bid, tricks) - (bid === tricks ? 0.5 : 0),
    ),
  });
  const rest = cards - (seating.includes(hero) ? own.tricks : 0);
  // Where the hook forbids that, the taker makes their bid.
  const rounds = [badly(rest), { bid: rest, tricks: rest }].map((taken): Supposed => (player) => {
    if (!seating.includes(player)) return null;
    return player === hero ? own : player === taker ? taken : badly(0);
  });
  const isLegal = (outcomeOf: Supposed): boolean => {
    const bids = seating.map((player) => outcomeOf(player)?.bid ?? null);
    return seatToChange(rules, { cards, dealer: 0, bids }) === null;
  };
  return rounds.find(isLegal) ?? null;
}

function hasWayToWin(facts: Facts, hands: readonly number[], hero: number): boolean {
  const ways = [hands.map((cards) => ({ bid: cards, tricks: cards })), ...extremeWays(facts, hands, 1)];
  const takers = facts.seating.filter((player) => player !== hero);
  return ways.some((way) =>
    takers.some((taker) => {
      const rounds = way.flatMap((own, ahead) => luckyRound(facts, at(hands, ahead), hero, own, taker) ?? []);
      if (rounds.length < hands.length) return false;
      const totals = totalsIf(facts, rounds);
      return totals[hero] === Math.max(...totals);
    }),
  );
}

/**
 * Who can still end first, alone or shared. Each one named has a legal way there, and each one left out falls
 * short even at best, or has too few rounds for a result. Null when the end is not near, or when someone's case is
 * proved neither way.
 */
export function contendersOf(facts: Facts): number[] | null {
  const hands = facts.plan.slice(facts.results.length);
  const isNearEnd = hands.length <= Math.min(ROUNDS_NEAR_END, facts.results.length);
  if (facts.isOver || hands.length === 0 || !isNearEnd) return null;
  const toReach = Math.max(
    ...extremeTotals(facts, hands, -1).map((worst, player) => worst - atRisk(facts, player)),
  );
  const hopeful = extremeTotals(facts, hands, 1).flatMap((best, player) => (best >= toReach ? player : []));
  const named = hopeful.filter((player) => mayWin(facts, player));
  // One who is named alone is told that nobody can catch them.
  if (named.length < Math.min(hopeful.length, 2)) return null;
  return named.every((player) => hasWayToWin(facts, hands, player)) ? named : null;
}

/** What a hit means in the last round, once the bids stand. */
export type Stake = 'must-hit' | 'hit-wins';

export function stakesOf(facts: Facts, bids: readonly (number | null)[]): (Stake | null)[] {
  const cards = at(facts.plan, facts.results.length);
  const counts = range(cards + 1);
  const totals = counts.map((tricks) =>
    totalsIf(facts, [(player) => (typeof bids[player] === 'number' ? { bid: bids[player], tricks } : null)]),
  );
  const totalOf = (player: number, tricks: number): number => at(at(totals, tricks), player);
  const rivalsOf = (hero: number): number[] => range(facts.players).filter((player) => player !== hero);

  /** Whether the other tricks can be shared out so that nobody passes the hero. */
  function canWin(hero: number, own: number, ifRivalsAreWarned = false): boolean {
    const shares = rivalsOf(hero).reduce(
      (sums, rival) => {
        const notPassing = (bids[rival] === null ? [0] : counts).filter(
          (tricks) =>
            totalOf(rival, tricks) - (ifRivalsAreWarned ? atRisk(facts, rival) : 0) <= totalOf(hero, own),
        );
        return new Set([...sums].flatMap((total) => notPassing.map((tricks) => total + tricks)));
      },
      new Set([own]),
    );
    return shares.has(cards);
  }

  const isSafe = (hero: number, own: number): boolean =>
    rivalsOf(hero).every((rival) =>
      range(cards - own + 1).every(
        (tricks) => totalOf(rival, tricks) < totalOf(hero, own) - atRisk(facts, hero),
      ),
    );

  return bids.map((bid, hero) => {
    if (bid === null || !mayWin(facts, hero) || !canWin(hero, bid)) return null;
    const misses = counts.filter((tricks) => tricks !== bid);
    if (!misses.some((tricks) => canWin(hero, tricks, true))) return 'must-hit';
    return isSafe(hero, bid) && !misses.every((tricks) => isSafe(hero, tricks)) ? 'hit-wins' : null;
  });
}
