// Which games a series holds, and its standings.
import { sum } from '../engine';
import { SERIES_LAPSES_AFTER_DAYS } from '../protocol/book';
import { MAX_STANDINGS, type Profile, type Series } from '../protocol/holiday';
import { bookGame, counts, type BookGame, type CountedBook } from './counted-book';
import { peopleWithResult, type ColumnResult } from './result';
import { profileOf, ranked, tally, type Tally } from './standings';

const LAPSE_MS = SERIES_LAPSES_AFTER_DAYS * 24 * 3_600_000;
const WINNERS_POINTS = 100;
/**
 * A game's points are counted in this many parts, so that they add up exactly. Twice any number of rivals up to 19
 * divides it, and no more than twenty people can each have half the rounds at a table of ten.
 */
const PARTS = 465_585_120;

/** Which series each game is in. */
export interface Membership {
  readonly byGame: ReadonlyMap<string, string>;
  /** The one that new games join. */
  readonly open: string | null;
}

/** Only times that never move keep a series going, so that playing on cannot change when it lapsed. */
function lapseTime(games: readonly BookGame[], since: number): number {
  const times = games
    .filter(({ time }) => time >= since)
    .flatMap(({ startTime, time, overTime }) => (overTime === null ? [startTime] : [startTime, time]))
    .sort((a, b) => a - b);
  return times.reduce(
    (lapse, time) => (time > lapse ? lapse : Math.max(lapse, time + LAPSE_MS)),
    since + LAPSE_MS,
  );
}

/**
 * The open series takes every game that is dated after its start, so playing writes nothing in the book. It ends by
 * itself after a long silence, or Easter's would take the summer's games. It then holds those that were over by then.
 * With `isEnding` it is counted as ending now.
 */
export function membershipOf(
  { games, notes: { placed, current }, now }: CountedBook,
  isEnding = false,
): Membership {
  const byGame = new Map<string, string>();
  for (const [game, series] of placed) if (series !== null) byGame.set(game, series);
  if (!current) return { byGame, open: null };

  const since = Date.parse(current.since);
  const lapse = lapseTime(games, since);
  const isOpen = now <= lapse && !isEnding;
  for (const { id, time, overTime } of games) {
    if (!placed.has(id) && time >= since && time <= lapse) byGame.set(id, current.name);
    if (!isOpen && byGame.get(id) === current.name && (overTime ?? Infinity) > lapse) byGame.delete(id);
  }
  return { byGame, open: isOpen ? current.name : null };
}

/** The share of the other people that each has beaten, where a draw is half. Bots are left out. */
function seriesPoints(game: BookGame): (ColumnResult & { points: number })[] {
  const people = peopleWithResult(game);
  return people.map((player) => {
    const others = people.filter((other) => other !== player);
    const halves = sum(others.map(({ total }) => Math.sign(player.total - total) + 1));
    return { ...player, points: halves * Math.round(PARTS / (2 * others.length)) };
  });
}

function leadInAverage(one: Tally, other: Tally): number {
  return Number(BigInt(one.points) * BigInt(other.games) - BigInt(other.points) * BigInt(one.games));
}

/** A series that has its champion does not count what was played after a game's end. */
function asCrowned(game: BookGame, { notes, personOf }: CountedBook): BookGame {
  const ended = game.undoneEnds?.find(({ roundsDone }) => roundsDone === notes.endedAfter.get(game.id));
  return ended && game.status !== 'other-version' ? bookGame(ended, personOf) : game;
}

/**
 * A series goes by the average, so a missed game costs nothing, and by places, so a game's length, scoring and
 * number of players do not matter. One lucky game is not enough: a place takes half as many games as the keenest
 * has played.
 */
export function seriesOf(
  { name, isOpen }: Pick<Series, 'name' | 'isOpen'>,
  games: readonly BookGame[],
  book: CountedBook,
): Series {
  const counted = games
    .map((game) => (isOpen ? game : asCrowned(game, book)))
    .filter(counts)
    .sort((a, b) => b.time - a.time);
  const rows = tally(counted.flatMap(seriesPoints), book.personOf);
  const gamesNeeded = Math.ceil(Math.max(1, ...rows.map((row) => row.games)) / 2);
  const standings = [
    ...ranked(
      rows.filter((row) => row.games >= gamesNeeded),
      leadInAverage,
    ),
    ...ranked(
      rows.filter((row) => row.games < gamesNeeded),
      leadInAverage,
    ).map((row) => ({ ...row, place: null })),
  ]
    .slice(0, MAX_STANDINGS)
    .map(({ games, wins, points, place, ...profile }) => {
      const average = (WINNERS_POINTS * points) / (PARTS * games);
      return { ...profileOf(profile), games, wins, points: Math.round(average), average, place };
    });
  const lastPlayed = counted[0] ? new Date(counted[0].time).toISOString() : null;
  return { name, isOpen, games: counted.length, gamesNeeded, lastPlayed, standings };
}

/** The open series first, and then the newest. */
export function allSeries(book: CountedBook): Series[] {
  const { byGame, open } = membershipOf(book);
  const members = new Map<string, BookGame[]>(open === null ? [] : [[open, []]]);
  for (const game of book.games) {
    const name = byGame.get(game.id);
    if (name === undefined || game.status === 'other-version') continue;
    const own = members.get(name) ?? [];
    own.push(game);
    members.set(name, own);
  }
  return Array.from(members, ([name, own]) => seriesOf({ name, isOpen: name === open }, own, book));
}

export function leadersOfSeries({ standings }: Series): Profile[] {
  return standings.filter(({ place }) => place === 1).map(profileOf);
}
