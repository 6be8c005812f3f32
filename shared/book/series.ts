import { sum } from '../engine';
import { nameKey } from '../protocol';
import { SERIES_LAPSES_AFTER_DAYS, type ListedGame } from '../protocol/book';
import { MAX_STANDINGS, type Series, type Profile } from '../protocol/holiday';
import type { Notes } from './notes';
import { peopleBy, type PersonOf } from './spellings';
import { peopleIn, ranked, profileOf, tally, type Outcome } from './standings';
import { isDecided } from './summary';

const LAPSE_MS = SERIES_LAPSES_AFTER_DAYS * 24 * 3_600_000;
const WINNERS_POINTS = 100;

/** Which series each game is in. */
export interface Membership {
  readonly byGame: ReadonlyMap<string, string>;
  /** The one that new games join. */
  readonly open: string | null;
}

/**
 * The open series takes every game that is started after it, so starting a game writes nothing in the book. It ends by
 * itself after a long silence, or Easter's would take the summer's games. `games` come newest first.
 */
export function membershipOf(
  games: readonly ListedGame[],
  { placed, current }: Notes,
  now: number,
): Membership {
  const byGame = new Map<string, string>();
  for (const [game, series] of placed) if (series !== null) byGame.set(game, series);
  if (!current) return { byGame, open: null };

  const since = Date.parse(current.since);
  const older = games.findIndex(({ startedAt }) => Date.parse(startedAt) < since);
  let lastHeard = since;
  for (const { id, startedAt } of games.slice(0, older < 0 ? games.length : older).reverse()) {
    if (Date.parse(startedAt) - lastHeard > LAPSE_MS) break;
    lastHeard = Date.parse(startedAt);
    if (!placed.has(id)) byGame.set(id, current.name);
  }
  return { byGame, open: now - lastHeard > LAPSE_MS ? null : current.name };
}

function seriesNames({ byGame, open }: Membership): string[] {
  return [...new Set([...(open === null ? [] : [open]), ...byGame.values()])];
}

/** A name that differs only in case or spaces means the series that is already there. */
export function knownSpelling(membership: Membership, name: string): string | undefined {
  return seriesNames(membership).find((known) => nameKey(known) === nameKey(name));
}

/** The open series first, and then the newest. */
export function allSeries(
  games: readonly ListedGame[],
  notes: Notes,
  { byGame, open }: Membership,
): Series[] {
  const members = new Map<string, ListedGame[]>(open === null ? [] : [[open, []]]);
  for (const game of games) {
    const name = byGame.get(game.id);
    if (name === undefined) continue;
    const own = members.get(name) ?? [];
    own.push(game);
    members.set(name, own);
  }
  const personOf = peopleBy(notes.merges);
  return Array.from(members, ([name, own]) => seriesOf({ name, isOpen: name === open }, own, personOf));
}

/** Writes down the games that the open series has taken, and lets it take no more. */
export function withSeriesEnded(notes: Notes, { byGame }: Membership): Notes {
  return { ...notes, placed: new Map([...notes.placed, ...byGame]), current: null };
}

/** Those of `tonight` that have no place yet come along: the name is often thought of after a game or two. */
export function withSeriesStarted(
  notes: Notes,
  membership: Membership,
  current: NonNullable<Notes['current']>,
  tonight: readonly ListedGame[],
): Notes {
  const { placed } = withSeriesEnded(notes, membership);
  const joining = tonight.filter(({ id }) => !placed.has(id)).map(({ id }) => [id, current.name] as const);
  return { ...notes, placed: new Map([...placed, ...joining]), current };
}

export function withSeriesRenamed(notes: Notes, from: string, name: string): Notes {
  const { placed, current } = notes;
  return {
    ...notes,
    placed: new Map(Array.from(placed, ([game, series]) => [game, series === from ? name : series])),
    current: current?.name === from ? { ...current, name } : current,
  };
}

/** The share of the other people that each has beaten, where a draw is half. Bots are left out. */
function seriesOutcomes(game: ListedGame): Outcome[] {
  const people = peopleIn(game);
  return people.map((player) => {
    const others = people.filter((other) => other !== player);
    const beaten = sum(others.map(({ total }) => (Math.sign(player.total - total) + 1) / 2));
    const isWin = others.every(({ total }) => total <= player.total);
    return { player, points: (WINNERS_POINTS * beaten) / others.length, isWin };
  });
}

/**
 * A series goes by the average, so a missed game costs nothing, and by places, so a game's length, scoring and
 * number of players do not matter. One lucky game is not enough: a place takes half as many games as the keenest
 * has played. `games` come newest first.
 */
export function seriesOf(
  { name, isOpen }: Pick<Series, 'name' | 'isOpen'>,
  games: readonly ListedGame[],
  personOf: PersonOf,
): Series {
  const counted = games.filter((game) => isDecided(game) && peopleIn(game).length > 1);
  const rows = tally(counted.map(seriesOutcomes), personOf).map((row) => ({
    name: row.name,
    face: row.face,
    look: row.look,
    games: row.games,
    wins: row.wins,
    points: Math.round(row.points / row.games),
  }));
  const gamesNeeded = Math.ceil(Math.max(1, ...rows.map((row) => row.games)) / 2);
  const standings = [
    ...ranked(rows.filter((row) => row.games >= gamesNeeded)),
    ...ranked(rows.filter((row) => row.games < gamesNeeded)).map((row) => ({ ...row, place: null })),
  ].slice(0, MAX_STANDINGS);
  const lastPlayed = counted[0]?.startedAt ?? null;
  return { name, isOpen, games: counted.length, gamesNeeded, lastPlayed, standings };
}

export function leadersOfSeries({ standings }: Series): Profile[] {
  return standings.filter(({ place }) => place === 1).map(profileOf);
}
