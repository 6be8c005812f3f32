import { recordHistory, recordsBrokenBy } from './records';
import { peopleBy } from './spellings';
import { isDecided, type GameSummary } from './summary';
import type { Holiday } from '../protocol/holiday';
import { eveningOf, gamesLeadingUpTo, inSameCompany } from './evening';
import type { Notes } from './notes';
import { membershipOf, seriesOf } from './series';

/** What the table's screens show of the book. `gameId` is the game at the table, or null in the lobby. */
export function holidayOf(
  games: readonly GameSummary[],
  notes: Notes,
  gameId: string | null,
  now: number,
): Holiday {
  const personOf = peopleBy(notes.merges);
  const membership = membershipOf(games, notes, now);
  const atTable = games.find(({ id }) => id === gameId);
  const run = gamesLeadingUpTo(games, atTable ? Date.parse(atTable.startedAt) : now);
  const last = atTable ?? run.find(isDecided);
  // A series that has just ended stays for the evening, with its champion.
  const name = membership.open ?? membership.byGame.get(last?.id ?? '');
  const members = games.filter(({ id }) => membership.byGame.get(id) === name);
  return {
    evening: last ? eveningOf(inSameCompany(run, last, personOf), personOf) : null,
    series:
      name === undefined ? null : seriesOf({ name, isOpen: name === membership.open }, members, personOf),
    records: atTable && isDecided(atTable) ? recordsBrokenBy(atTable.id, recordHistory(games, personOf)) : [],
  };
}
