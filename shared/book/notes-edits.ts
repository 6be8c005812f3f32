import { withMerge, withoutMerge } from './spellings';
import { checkName, isTooLong, MAX_TITLE_LENGTH, nameKey, tidyText } from '../protocol';
import {
  FIRST_PAPER_YEAR,
  MAX_GAME_NOTE_LENGTH,
  MAX_PAPER_WINNERS,
  type BookError,
  type BookRequest,
  type ListedGame,
  type PaperWinner,
} from '../protocol/book';
import { gamesLeadingUpTo } from './evening';
import type { Notes } from './notes';
import { knownSpelling, membershipOf, withSeriesEnded, withSeriesRenamed, withSeriesStarted } from './series';

type RequestOf<Type extends BookRequest['type']> = Extract<BookRequest, { type: Type }>;

/** The notes after a change, or why it is refused. */
export type EditedNotes = Notes | BookError;
export type NoteRequest = RequestOf<'rename' | 'note' | 'merge' | 'unmerge' | 'add-winner' | 'remove-winner'>;
export type SeriesRequest = RequestOf<'start-series' | 'end-series' | 'rename-series' | 'move'>;

function nameProblem(name: string): BookError | null {
  const problem = checkName(name, [], MAX_TITLE_LENGTH);
  return problem && (problem === 'name-empty' ? problem : 'title-too-long');
}

function without(winners: readonly PaperWinner[], { year, name }: PaperWinner): PaperWinner[] {
  return winners.filter((other) => other.year !== year || nameKey(other.name) !== nameKey(name));
}

function withWinner(notes: Notes, winner: PaperWinner, now: number): EditedNotes {
  const isPossible = winner.year >= FIRST_PAPER_YEAR && winner.year <= new Date(now).getFullYear();
  if (!isPossible) return 'bad-year';
  const onPaper = [...without(notes.onPaper, winner), winner];
  return (
    nameProblem(winner.name) ?? (onPaper.length > MAX_PAPER_WINNERS ? 'list-full' : { ...notes, onPaper })
  );
}

export function editNotes(notes: Notes, request: NoteRequest, now: number): EditedNotes {
  switch (request.type) {
    case 'rename': {
      const title = tidyText(request.title);
      if (isTooLong(title, MAX_TITLE_LENGTH)) return 'title-too-long';
      return { ...notes, titles: new Map(notes.titles).set(request.game, title) };
    }
    case 'note': {
      const text = tidyText(request.text);
      if (isTooLong(text, MAX_GAME_NOTE_LENGTH)) return 'note-too-long';
      const gameNotes = new Map(notes.gameNotes).set(request.game, text);
      if (text === '') gameNotes.delete(request.game);
      return { ...notes, gameNotes };
    }
    case 'merge': {
      const merges = withMerge(notes.merges, request.from, request.into);
      return merges ? { ...notes, merges } : 'same-player';
    }
    case 'unmerge':
      return { ...notes, merges: withoutMerge(notes.merges, request.from) };
    case 'add-winner':
      return withWinner(notes, { year: request.year, name: tidyText(request.name) }, now);
    case 'remove-winner':
      return { ...notes, onPaper: without(notes.onPaper, request) };
  }
}

export function editSeries(
  notes: Notes,
  request: SeriesRequest,
  games: readonly ListedGame[],
  now: number,
): EditedNotes {
  const membership = membershipOf(games, notes, now);
  if (request.type === 'end-series') return withSeriesEnded(notes, membership);
  const place = (game: string, series: string | null): Notes => ({
    ...notes,
    placed: new Map(notes.placed).set(game, series),
  });
  if (request.type === 'move' && request.name === null) return place(request.game, null);

  const typed = tidyText(request.name ?? '');
  const problem = nameProblem(typed);
  if (problem) return problem;
  const known = knownSpelling(membership, typed);
  switch (request.type) {
    case 'move':
      return place(request.game, known ?? typed);
    case 'start-series': {
      const current = { name: known ?? typed, since: new Date(now).toISOString() };
      return withSeriesStarted(notes, membership, current, gamesLeadingUpTo(games, now));
    }
    case 'rename-series': {
      const from = knownSpelling(membership, request.from);
      if (from === undefined) return 'no-such-series';
      return known === undefined || known === from ? withSeriesRenamed(notes, from, typed) : 'name-taken';
    }
  }
}
