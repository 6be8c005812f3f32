import { nameKey } from '../protocol';
import { GAMES_A_PAGE, type GameList, type ListedGame } from '../protocol/book';
import { dayOf, localTimestamp } from './calendar';
import type { BookGame, CountedBook } from './counted-book';
import { dateTerms } from './date-search';
import type { Notes } from './notes';
import { membershipOf, type Membership } from './series';
import { mergedName } from './spellings';

/** What the owner has written about a game, and its date. */
export type GameEntry = Pick<ListedGame, 'title' | 'note' | 'series' | 'playedAt'>;

export function entryOf({ id, title, time }: BookGame, notes: Notes, { byGame }: Membership): GameEntry {
  const [note, series] = [notes.gameNotes.get(id), byGame.get(id)];
  return {
    title: notes.titles.get(id) ?? title,
    playedAt: localTimestamp(time),
    ...(note && { note }),
    ...(series && { series }),
  };
}

export function listedGame(game: BookGame, notes: Notes, membership: Membership): ListedGame {
  const { id, startedAt, mode, rules, rulesName, startedWith, state, status, countedVersion } = game;
  const { roundsDone, rounds, unbalanced } = game;
  return {
    ...{ id, startedAt, mode, rules, rulesName, startedWith, state, status, countedVersion },
    ...{ roundsDone, rounds, unbalanced },
    ...entryOf(game, notes, membership),
    players: game.players.map(({ name, face, look, isBot, total, place, hasResult, isWinner }) => {
      return { name, face, look, isBot, total, place, hasResult, isWinner };
    }),
  };
}

function namesIn({ columns }: BookGame): string[] {
  return columns.flatMap(({ holders }) => holders.map(({ name }) => name));
}

function matching(
  { games, notes, now }: CountedBook,
  { byGame }: Membership,
  search: string,
): readonly BookGame[] {
  const words = search.split(/\s+/).map(nameKey).filter(Boolean);
  if (words.length === 0) return games;
  const keys = new Map(
    Array.from(new Set(games.flatMap(namesIn)), (name) => [
      name,
      `${nameKey(name)} ${nameKey(mergedName(notes.merges, name))}`,
    ]),
  );
  const terms = dateTerms(search)?.map(({ word, days }) => ({ word: nameKey(word), days }));
  const today = dayOf(now);
  return games.filter((game) => {
    const { id, title, rulesName } = game;
    const names = namesIn(game).map((name) => keys.get(name));
    const written = [notes.titles.get(id) ?? title, notes.gameNotes.get(id), byGame.get(id), rulesName];
    const day = dayOf(game.time);
    const text = [...written.map((each) => each && nameKey(each)), day.year, ...names].join(' ');
    return (
      words.every((word) => text.includes(word)) ||
      terms?.every(({ word, days }) => days?.(day, today) === true || (word !== '' && text.includes(word)))
    );
  });
}

export function pageOf(
  book: CountedBook,
  { search = '', page: asked = 0 }: { search?: string; page?: number },
): Pick<GameList, 'games' | 'page' | 'matches' | 'total'> {
  const membership = membershipOf(book);
  const found = matching(book, membership, search);
  const page = Math.min(asked, Math.max(0, Math.ceil(found.length / GAMES_A_PAGE) - 1));
  const shown = found.slice(page * GAMES_A_PAGE, (page + 1) * GAMES_A_PAGE);
  return {
    games: shown.map((game) => listedGame(game, book.notes, membership)),
    page,
    matches: found.length,
    total: book.games.length,
  };
}
