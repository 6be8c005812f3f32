import type { GameSummary } from './summary';
import { mergedName } from './spellings';
import { nameKey } from '../protocol';
import { GAMES_A_PAGE, type GameList, type ListedGame } from '../protocol/book';
import { dayOf } from './calendar';
import { dateTerms } from './date-search';
import type { Notes } from './notes';
import { membershipOf, type Membership } from './series';

export function titleOf({ id, title }: { id: string; title: string }, notes: Notes): string {
  return notes.titles.get(id) ?? title;
}

export function writtenAbout(
  game: { id: string; title: string },
  notes: Notes,
  { byGame }: Membership,
): Pick<ListedGame, 'title' | 'note' | 'series'> {
  const [note, series] = [notes.gameNotes.get(game.id), byGame.get(game.id)];
  return { title: titleOf(game, notes), ...(note && { note }), ...(series && { series }) };
}

export function listedGame(summary: GameSummary, notes: Notes, membership: Membership): ListedGame {
  const players = summary.players.map(({ name, face, look, isBot, total, place }) => ({
    name,
    face,
    look,
    isBot,
    total,
    place,
  }));
  return { ...summary, ...writtenAbout(summary, notes, membership), players };
}

/** By the host's clock, so a game on New Year's night belongs to the year that the players saw. */
export function yearOf({ startedAt }: GameSummary): number {
  return new Date(startedAt).getFullYear();
}

function matching(
  games: readonly GameSummary[],
  notes: Notes,
  { byGame }: Membership,
  search: string,
  now: number,
): readonly GameSummary[] {
  const words = search.split(/\s+/).map(nameKey).filter(Boolean);
  if (words.length === 0) return games;
  const spellings = new Set(games.flatMap(({ players }) => players.map(({ name }) => name)));
  const keys = new Map(
    Array.from(spellings, (name) => [name, `${nameKey(name)} ${nameKey(mergedName(notes.merges, name))}`]),
  );
  const terms = dateTerms(search)?.map(({ word, days }) => ({ word: nameKey(word), days }));
  const today = dayOf(now);
  return games.filter((game) => {
    const names = game.players.map(({ name }) => keys.get(name));
    const written = [titleOf(game, notes), notes.gameNotes.get(game.id), byGame.get(game.id), game.rulesName];
    const day = dayOf(game.startedAt);
    const text = [...written.map((each) => each && nameKey(each)), day.year, ...names].join(' ');
    return (
      words.every((word) => text.includes(word)) ||
      terms?.every(({ word, days }) => days?.(day, today) === true || (word !== '' && text.includes(word)))
    );
  });
}

export function pageOf(
  games: readonly GameSummary[],
  notes: Notes,
  { search = '', page: asked = 0 }: { search?: string; page?: number },
  now: number,
): Pick<GameList, 'games' | 'page' | 'matches' | 'total'> {
  const membership = membershipOf(games, notes, now);
  const found = matching(games, notes, membership, search, now);
  const page = Math.min(asked, Math.max(0, Math.ceil(found.length / GAMES_A_PAGE) - 1));
  const shown = found.slice(page * GAMES_A_PAGE, (page + 1) * GAMES_A_PAGE);
  return {
    games: shown.map((game) => listedGame(game, notes, membership)),
    page,
    matches: found.length,
    total: games.length,
  };
}
