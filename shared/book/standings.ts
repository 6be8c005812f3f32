// What the evening, the series and the years share: adding up games for each player, and ranking them.
import type { ListedPlayer } from '../protocol/book';
import { MAX_STANDINGS, type Profile } from '../protocol/holiday';
import type { PersonOf } from './spellings';

export interface Tally extends Profile {
  readonly isBot: boolean;
  readonly games: number;
  readonly wins: number;
  readonly points: number;
}

export function profileOf({ name, face, look }: Profile): Profile {
  return { name, face, look };
}

/** `results` come newest first, so each player has their latest face. */
export function tally(
  results: readonly (ListedPlayer & { readonly points?: number })[],
  personOf: PersonOf,
): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const player of results) {
    const { key, name } = personOf(player);
    const { face, look, isBot, isWinner, points = player.total } = player;
    const before = tallies.get(key) ?? { name, face, look, isBot, games: 0, wins: 0, points: 0 };
    tallies.set(key, {
      ...before,
      games: before.games + 1,
      wins: before.wins + Number(isWinner),
      points: before.points + points,
    });
  }
  return [...tallies.values()];
}

/** `lead` is above zero when the first is ahead of the second. Equals share the place. */
export function ranked(
  rows: readonly Tally[],
  lead: (one: Tally, other: Tally) => number,
): (Tally & { place: number })[] {
  const sorted = [...rows].sort((a, b) => lead(b, a) || b.wins - a.wins).slice(0, MAX_STANDINGS);
  return sorted.map((row) => ({ ...row, place: 1 + sorted.findIndex((other) => lead(other, row) === 0) }));
}
