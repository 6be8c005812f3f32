import { places, sum } from '../engine';
import type { ListedGame, ListedPlayer } from '../protocol/book';
import { MAX_STANDINGS, type Evening, type Series, type Sitter } from '../protocol/holiday';
import type { PersonOf } from './spellings';
import { isDecided } from './winners';

const WINNERS_POINTS = 100;

interface Outcome {
  readonly player: ListedPlayer;
  readonly points: number;
  readonly isWin: boolean;
}

interface Tally extends Sitter {
  readonly isBot: boolean;
  readonly games: number;
  readonly wins: number;
  readonly points: number;
}

/** Adds up each player's games. Two merged spellings at one table count once, with the better result. */
function tally(games: readonly (readonly Outcome[])[], personOf: PersonOf): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const outcomes of games) {
    const counted = new Set<string>();
    for (const { player, points, isWin } of [...outcomes].sort((a, b) => b.points - a.points)) {
      const { key, name } = personOf(player);
      if (counted.has(key)) continue;
      counted.add(key);
      const { face, look, isBot } = player;
      const before = tallies.get(key) ?? { name, face, look, isBot, games: 0, wins: 0, points: 0 };
      tallies.set(key, {
        ...before,
        games: before.games + 1,
        wins: before.wins + Number(isWin),
        points: before.points + points,
      });
    }
  }
  return [...tallies.values()];
}

function ranked<Row extends Pick<Tally, 'points' | 'wins'>>(
  rows: readonly Row[],
): (Row & { place: number })[] {
  const sorted = [...rows].sort((a, b) => b.points - a.points || b.wins - a.wins).slice(0, MAX_STANDINGS);
  const placed = places(sorted.map(({ points }) => points));
  return sorted.map((row, index) => ({ ...row, place: placed[index] ?? index + 1 }));
}

export function sitterOf({ name, face, look }: Sitter): Sitter {
  return { name, face, look };
}

export function peopleIn({ players }: ListedGame): ListedPlayer[] {
  return players.filter(({ isBot }) => !isBot);
}

/** As with a pencil: the totals are added up. Null when no game is decided. */
export function eveningOf(games: readonly ListedGame[], personOf: PersonOf): Evening | null {
  const outcomes = games
    .filter(isDecided)
    .map(({ players }) =>
      players.map((player) => ({ player, points: player.total, isWin: player.place === 1 })),
    );
  return outcomes.length > 0
    ? { games: outcomes.length, standings: ranked(tally(outcomes, personOf)) }
    : null;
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

export function leadersOfSeries({ standings }: Series): Sitter[] {
  return standings.filter(({ place }) => place === 1).map(sitterOf);
}
