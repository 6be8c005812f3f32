import { places } from '../engine';
import type { ListedGame, ListedPlayer } from '../protocol/book';
import { MAX_STANDINGS, type Profile } from '../protocol/holiday';
import type { PersonOf } from './spellings';

export interface Outcome {
  readonly player: ListedPlayer;
  readonly points: number;
  readonly isWin: boolean;
}

interface Tally extends Profile {
  readonly isBot: boolean;
  readonly games: number;
  readonly wins: number;
  readonly points: number;
}

/** Adds up each player's games. Two merged spellings at one table count once, with the better result. */
export function tally(games: readonly (readonly Outcome[])[], personOf: PersonOf): Tally[] {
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

export function ranked<Row extends Pick<Tally, 'points' | 'wins'>>(
  rows: readonly Row[],
): (Row & { place: number })[] {
  const sorted = [...rows].sort((a, b) => b.points - a.points || b.wins - a.wins).slice(0, MAX_STANDINGS);
  const placed = places(sorted.map(({ points }) => points));
  return sorted.map((row, index) => ({ ...row, place: placed[index] ?? index + 1 }));
}

export function profileOf({ name, face, look }: Profile): Profile {
  return { name, face, look };
}

export function peopleIn({ players }: ListedGame): ListedPlayer[] {
  return players.filter(({ isBot }) => !isBot);
}
