import type { PersonOf } from './spellings';
import { peopleIn, ranked, tally } from './standings';
import type { ListedGame } from '../protocol/book';
import type { Evening } from '../protocol/holiday';
import { isDecided } from './summary';

/** From one start to the next: enough for a long game and a meal, but not for a night's sleep. */
const LONGEST_BREAK_MS = 5 * 3_600_000;

/** The games that follow each other with no long break, up to `time`. Both lists are newest first. */
export function gamesLeadingUpTo(games: readonly ListedGame[], time: number): ListedGame[] {
  const run: ListedGame[] = [];
  let next = time;
  for (const game of games) {
    const started = Date.parse(game.startedAt);
    if (started > time) continue;
    if (next - started > LONGEST_BREAK_MS) break;
    run.push(game);
    next = started;
  }
  return run;
}

/** Someone's game alone against bots is no part of the family's evening, nor the other way round. */
export function inSameCompany(
  games: readonly ListedGame[],
  last: ListedGame,
  personOf: PersonOf,
): ListedGame[] {
  const company = peopleIn(last).map((player) => personOf(player).key);
  return games.filter((game) => {
    const people = peopleIn(game);
    return (
      people.length > 1 === company.length > 1 && people.some((each) => company.includes(personOf(each).key))
    );
  });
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
