import type { GameSummary } from '../../shared/analysis/summary';
import { mergedName } from '../../shared/analysis/spellings';
import { nameKey } from '../../shared/protocol';
import { GAMES_A_PAGE, type GameList, type ListedGame } from '../../shared/protocol/book';
import type { Notes } from './notes';

export function titleOf({ id, title }: { id: string; title: string }, notes: Notes): string {
  return notes.titles.get(id) ?? title;
}

export function listedGame(summary: GameSummary, notes: Notes): ListedGame {
  const players = summary.players.map(({ name, face, look, isBot, total, place }) => ({
    name,
    face,
    look,
    isBot,
    total,
    place,
  }));
  return { ...summary, title: titleOf(summary, notes), players };
}

/** By the host's clock, so a game on New Year's night belongs to the year that the players saw. */
export function yearOf({ startedAt }: GameSummary): number {
  return new Date(startedAt).getFullYear();
}

function matching(games: readonly GameSummary[], notes: Notes, search: string): readonly GameSummary[] {
  const words = search.split(/\s+/).map(nameKey).filter(Boolean);
  if (words.length === 0) return games;
  const spellings = new Set(games.flatMap(({ players }) => players.map(({ name }) => name)));
  const keys = new Map(
    Array.from(spellings, (name) => [name, `${nameKey(name)} ${nameKey(mergedName(notes.merges, name))}`]),
  );
  return games.filter((game) => {
    const names = game.players.map(({ name }) => keys.get(name));
    const text = [nameKey(titleOf(game, notes)), yearOf(game), ...names].join(' ');
    return words.every((word) => text.includes(word));
  });
}

export function pageOf(
  games: readonly GameSummary[],
  notes: Notes,
  { search = '', page: asked = 0 }: { search?: string; page?: number },
): Pick<GameList, 'games' | 'page' | 'matches' | 'total'> {
  const found = matching(games, notes, search);
  const page = Math.min(asked, Math.max(0, Math.ceil(found.length / GAMES_A_PAGE) - 1));
  const shown = found.slice(page * GAMES_A_PAGE, (page + 1) * GAMES_A_PAGE);
  return {
    games: shown.map((game) => listedGame(game, notes)),
    page,
    matches: found.length,
    total: games.length,
  };
}
