import type { PersonOf } from '../../shared/analysis/spellings';
import { peopleIn } from '../../shared/analysis/standings';
import type { ListedGame } from '../../shared/protocol/book';

/** From one start to the next: room for a long game and a meal, but not for a night's sleep. */
const LONGEST_BREAK_MS = 5 * 3_600_000;

/** The games that follow each other with no long break, up to `moment`. Both lists are newest first. */
export function gamesLeadingUpTo(games: readonly ListedGame[], moment: number): ListedGame[] {
  const run: ListedGame[] = [];
  let next = moment;
  for (const game of games) {
    const started = Date.parse(game.startedAt);
    if (started > moment) continue;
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
