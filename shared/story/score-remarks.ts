import { at, range, type Sheet, type SheetCell } from '../engine';
import { contendersOf } from './contenders';
import { highest, type Facts } from './facts';
import { topicIf, type Topic } from './remark';

const RUNS_WORTH_TELLING = [3, 5, 7, 10, 15, 20];
const BIG_BID = 4;
const CARDS_FOR_A_HARD_ZERO = 6;
const DRY_SPELL = 3;
/** In the first rounds, the lead changes with every hit. */
const ROUNDS_BEFORE_A_RACE = 3;

export function cellsOf({ rows }: Sheet, player: number): SheetCell[] {
  return rows.flatMap(({ cells }) => cells[player] ?? []);
}

/** How many hits, or misses, the player has in a row at the end of the sheet. */
function runOf(sheet: Sheet, player: number, hit: boolean): number {
  const cells = cellsOf(sheet, player).reverse();
  const broken = cells.findIndex((cell) => cell.hit !== hit);
  return broken < 0 ? cells.length : broken;
}

function inPlace({ places }: Sheet, place: number): number[] {
  return range(places.length).filter((player) => places[player] === place);
}

function closeFinish(facts: Facts, after: Sheet): Topic[] {
  const [top, next] = [inPlace(after, 1), inPlace(after, 2)];
  if (after.rows.length !== facts.plan.length - 1 || top.length !== 1 || next.length !== 1) return [];
  const [leader, second] = [at(top, 0), at(next, 0)];
  const gap = at(after.totals, leader) - at(after.totals, second);
  const contenders = contendersOf({ ...facts, results: facts.results.slice(0, after.rows.length) });
  return topicIf(contenders?.includes(second) === true, 'close-finish', [leader, second], gap);
}

function raceTopics(before: Sheet, after: Sheet): Topic[] {
  const [was, leaders] = [inPlace(before, 1), inPlace(after, 1)];
  const isNews = after.rows.length > ROUNDS_BEFORE_A_RACE && was.join() !== leaders.join();
  return [
    ...topicIf(isNews && leaders.length === 1, 'new-leader', leaders),
    ...topicIf(isNews && leaders.length === 2, 'tied-lead', leaders),
  ];
}

/** What might be said of the last round of `after`, the most interesting first. Only hits are told by name. */
export function scoreTopics(facts: Facts, before: Sheet, after: Sheet): Topic[] {
  const { result, cells } = at(after.rows, after.rows.length - 1);
  const hitters = range(facts.players).filter((player) => cells[player]?.hit);
  const news = [...closeFinish(facts, after), ...raceTopics(before, after)];
  if (hitters.length === 0) return [...news, ...topicIf(true, 'nobody-hit')];

  const bidOf = (player: number): number => result.bids[player] ?? 0;
  const climbOf = (player: number): number => at(before.places, player) - at(after.places, player);
  const [boldest, climber] = [highest(hitters, bidOf), highest(hitters, climbOf)];
  const runs = hitters
    .map((player) => ({ player, run: runOf(after, player, true) }))
    .sort((a, b) => b.run - a.run);
  return [
    ...news,
    ...runs.flatMap(({ player, run }) => topicIf(RUNS_WORTH_TELLING.includes(run), 'run', [player], run)),
    ...topicIf(bidOf(boldest) >= BIG_BID, 'big-hit', [boldest], bidOf(boldest)),
    ...hitters.flatMap((player) =>
      topicIf(
        bidOf(player) === 0 && result.cards >= CARDS_FOR_A_HARD_ZERO,
        'zero-held',
        [player],
        result.cards,
      ),
    ),
    ...hitters.flatMap((player) => topicIf(runOf(before, player, false) >= DRY_SPELL, 'back-in', [player])),
    ...topicIf(hitters.length === 1 && cells.filter(Boolean).length >= 4, 'lone-hit', hitters),
    ...topicIf(
      after.rows.length > ROUNDS_BEFORE_A_RACE && climbOf(climber) >= 2,
      'climb',
      [climber],
      climbOf(climber),
    ),
  ];
}
