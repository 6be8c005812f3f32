import type { Evening } from '../protocol/holiday';
import { counts, type BookGame } from './counted-book';
import { peopleWithResult } from './result';
import type { PersonOf } from './spellings';
import { ranked, tally } from './standings';

/** From one game's date to the next: enough for a meal and a long game, but not for a night's sleep. */
const LONGEST_BREAK_MS = 5 * 3_600_000;

/** The games that follow each other with no long break, before and after `time`. Both lists are newest first. */
export function gamesAround(games: readonly BookGame[], time: number): BookGame[] {
  let [first, last] = [time, time];
  for (const game of games) if (game.time < first && first - game.time <= LONGEST_BREAK_MS) first = game.time;
  for (const game of games.filter((each) => each.time > time).reverse())
    if (game.time - last <= LONGEST_BREAK_MS) last = game.time;
  return games.filter((game) => game.time >= first && game.time <= last);
}

/** Whether it was played far enough to have results. */
export function isPlayedOut(game: BookGame): boolean {
  return counts(game) || game.status === 'practice';
}

/**
 * As with a pencil: the totals are added up, of the games that share a person with `latest`. Someone's games alone
 * against bots are no part of the family's evening, nor the other way round. Null when there are no such games.
 */
export function eveningOf(games: readonly BookGame[], latest: BookGame, personOf: PersonOf): Evening | null {
  const people = isPlayedOut(latest)
    ? peopleWithResult(latest)
    : latest.players.filter(({ isBot }) => !isBot);
  const company = new Set(people.map((player) => personOf(player).key));
  const own = games.filter(
    (game) =>
      game.status === (company.size > 1 ? 'counts' : 'practice') &&
      peopleWithResult(game).some((player) => company.has(personOf(player).key)),
  );
  if (own.length === 0) return null;
  const results = own.flatMap(({ players }) => players.filter(({ hasResult }) => hasResult));
  return { games: own.length, standings: ranked(tally(results, personOf), (a, b) => a.points - b.points) };
}
