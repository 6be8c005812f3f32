import { at, range, sum, type Sheet, type SheetCell } from '../engine';
import { highest, sheetAfter, type Facts } from './facts';

/** The rounds that were dealt to one player. */
interface Career {
  readonly cells: readonly SheetCell[];
  readonly hits: readonly SheetCell[];
  /** After each of them. */
  readonly places: readonly number[];
  readonly loneHits: number;
  /** In the game's last rounds. */
  readonly lastHits: number;
}

export const SPRINT_ROUNDS = 5;

function longestRun(cells: readonly SheetCell[]): number {
  let run = 0;
  return Math.max(0, ...cells.map(({ hit }) => (run = hit ? run + 1 : 0)));
}

/** Each goes to someone whom nobody beat at it, and who has at least `least`. The finest come first. */
const CONTESTS = {
  bold: { least: 2, measure: ({ hits }) => Math.max(0, ...hits.map(({ bid }) => bid)) },
  zeros: { least: 2, measure: ({ hits }) => hits.filter(({ bid }) => bid === 0).length },
  run: { least: 3, measure: ({ cells }) => longestRun(cells) },
  hits: { least: 2, measure: ({ hits }) => hits.length },
  climb: {
    least: 2,
    measure: ({ places }) => at(places, Math.floor((places.length - 1) / 2)) - at(places, places.length - 1),
  },
  changed: { least: 1, measure: ({ hits }) => hits.filter(({ changedFrom }) => changedFrom !== null).length },
  lone: { least: 1, measure: ({ loneHits }) => loneHits },
  lead: { least: 2, measure: ({ places }) => places.filter((place) => place === 1).length },
  sprint: { least: 3, measure: ({ lastHits }) => lastHits },
  tricks: { least: 2, measure: ({ cells }) => sum(cells.map(({ tricks }) => tricks)) },
  optimist: { least: 2, measure: ({ cells }) => sum(cells.map(({ bid, tricks }) => bid - (tricks ?? bid))) },
  careful: { least: 2, measure: ({ cells }) => cells.filter(({ bid }) => bid === 0).length },
} satisfies Record<string, { least: number; measure: (career: Career) => number }>;

type Contest = keyof typeof CONTESTS;

/** A player who wins no contest gets one of the other kinds, which compare them with nobody. */
export interface Award {
  readonly kind: Contest | 'best-round' | 'steady' | 'company' | 'supporter';
  readonly n: number;
}

/** Among those who had come by then. A latecomer's column stands at zero in the rounds before. */
function placeIn({ rows, totals }: Sheet, player: number): number {
  const hasCome = (column: number): boolean => rows.some(({ cells }) => cells[column]);
  return 1 + totals.filter((total, column) => total > at(totals, player) && hasCome(column)).length;
}

function careerOf({ result }: Facts, sheets: readonly Sheet[], player: number): Career {
  const { rows } = at(sheets, sheets.length - 1);
  const own = rows.flatMap(({ cells }, round) => {
    const cell = cells[player];
    return cell && !result?.othersRounds[player]?.includes(round)
      ? [{ cell, round, row: cells.filter(Boolean) }]
      : [];
  });
  const hits = own.filter(({ cell }) => cell.hit);
  return {
    cells: own.map(({ cell }) => cell),
    hits: hits.map(({ cell }) => cell),
    places: own.map(({ round }) => placeIn(at(sheets, round), player)),
    loneHits: hits.filter(({ row }) => row.length > 2 && row.filter((cell) => cell?.hit).length === 1).length,
    lastHits:
      rows.length < 2 * SPRINT_ROUNDS
        ? 0
        : hits.filter(({ round }) => round >= rows.length - SPRINT_ROUNDS).length,
  };
}

function ownAward({ cells, hits }: Career, isSteadyTaken: boolean): Award {
  if (hits.length >= 3 && !isSteadyTaken) return { kind: 'steady', n: hits.length };
  if (hits.length > 0) return { kind: 'best-round', n: highest(hits, ({ bid }) => bid).bid };
  return { kind: cells.length > 0 ? 'company' : 'supporter', n: cells.length };
}

/** One award for each player, or none if no round was played. As many as can win a contest of their own. */
export function awardsOf(facts: Facts): Award[] {
  const sheets = facts.results.map((_, index) => sheetAfter(facts, index + 1));
  if (sheets.length === 0) return [];
  const careers = range(facts.players).map((player) => careerOf(facts, sheets, player));
  // Nobody knows who took the most tricks, or bid the most above them, where some were never entered.
  const areTricksKnown = careers.every(({ cells }) => cells.every(({ tricks }) => tricks !== null));
  const contests = (Object.keys(CONTESTS) as Contest[])
    .filter((kind) => areTricksKnown || (kind !== 'tricks' && kind !== 'optimist'))
    .map((kind) => {
      const { least, measure } = CONTESTS[kind];
      const measures = careers.map((career) => (career.cells.length > 0 ? measure(career) : 0));
      return { kind, measures, n: Math.max(least, ...measures) };
    });

  // A bipartite matching: a player may take a contest from someone who can be given another.
  const holders = new Map<Contest, number>();
  function give(player: number, tried: Set<Contest>): boolean {
    const won = contests.filter(({ measures, n }) => measures[player] === n).map(({ kind }) => kind);
    const kind =
      won.find((each) => !holders.has(each)) ??
      won.find((each) => !tried.has(each) && give(holders.get(each) ?? player, tried.add(each)));
    if (kind) holders.set(kind, player);
    return kind !== undefined;
  }
  for (const player of careers.keys()) give(player, new Set());

  const awards: Award[] = [];
  for (const [player, career] of careers.entries()) {
    const contest = contests.find(({ kind }) => holders.get(kind) === player);
    const isSteadyTaken = awards.some(({ kind }) => kind === 'steady');
    awards.push(contest ? { kind: contest.kind, n: contest.n } : ownAward(career, isSteadyTaken));
  }
  return awards;
}
