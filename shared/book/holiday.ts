import type { Holiday } from '../protocol/holiday';
import type { CountedBook } from './counted-book';
import { eveningOf, gamesAround, isPlayedOut } from './evening';
import { recordHistory, recordsBrokenBy } from './records';
import { membershipOf, seriesOf } from './series';

/** What the table's screens show of the book. `gameId` is the game at the table, or null in the lobby. */
export function holidayOf(book: CountedBook, gameId: string | null): Holiday {
  const { games, personOf, now } = book;
  const { byGame, open } = membershipOf(book);
  const atTable = games.find(({ id }) => id === gameId);
  // An old pad that is being corrected belongs to its own evening.
  const tonight = gamesAround(games, atTable?.overTime ?? now);
  const latest = atTable ?? tonight.find(isPlayedOut);
  // A series that has just ended stays for the evening, with its champion.
  const name = open ?? [latest, ...tonight].map((game) => game && byGame.get(game.id)).find(Boolean);
  const members = games.filter(({ id }) => byGame.get(id) === name);
  return {
    evening: latest ? eveningOf(tonight, latest, personOf) : null,
    series: name === undefined ? null : seriesOf({ name, isOpen: name === open }, members, book),
    records: atTable?.status === 'counts' ? recordsBrokenBy(atTable.id, recordHistory(book)) : [],
  };
}
