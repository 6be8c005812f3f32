// Every change to what is written in the book.
import { checkName, isTooLong, MAX_TITLE_LENGTH, nameKey, tidyText } from '../protocol';
import {
  FIRST_PAPER_YEAR,
  MAX_GAME_NOTE_LENGTH,
  MAX_PAPER_WINNERS,
  type BookError,
  type BookRequest,
  type Imported,
  type PaperWinner,
} from '../protocol/book';
import { textSchema } from '../protocol/values';
import type { Header } from '../record';
import { yearOf } from './calendar';
import { countBook, type BookGame, type CountedBook } from './counted-book';
import { gamesAround } from './evening';
import type { Notes } from './notes';
import { allSeries, leadersOfSeries, membershipOf } from './series';
import { peopleBy, withMerge, withoutMerge } from './spellings';
import type { GameSummary } from './summary';
import { goesFurther } from './versions';

type RequestOf<Type extends BookRequest['type']> = Extract<BookRequest, { type: Type }>;

/** The notes after a change, or why it is refused. */
export type EditedNotes = Notes | BookError;
export type EditRequest = RequestOf<
  | 'rename'
  | 'note'
  | 'merge'
  | 'unmerge'
  | 'add-winner'
  | 'remove-winner'
  | 'start-series'
  | 'end-series'
  | 'rename-series'
  | 'move'
  | 'choose-version'
>;

function nameProblem(name: string): BookError | null {
  const problem = checkName(name, [], MAX_TITLE_LENGTH);
  return problem && (problem === 'name-empty' ? problem : 'title-too-long');
}

function withoutWinner({ onPaper, merges }: Notes, { year, name }: PaperWinner): PaperWinner[] {
  const personOf = peopleBy(merges);
  const keyOf = (spelling: string): string => personOf({ name: spelling, isBot: false }).key;
  return onPaper.filter((other) => other.year !== year || keyOf(other.name) !== keyOf(name));
}

function withWinner({ notes, now }: CountedBook, winner: PaperWinner): EditedNotes {
  if (winner.year < FIRST_PAPER_YEAR || winner.year > yearOf(now)) return 'bad-year';
  const onPaper = [...withoutWinner(notes, winner), winner];
  return (
    nameProblem(winner.name) ?? (onPaper.length > MAX_PAPER_WINNERS ? 'list-full' : { ...notes, onPaper })
  );
}

/** A name that differs only in case or spaces means the series that is already there. */
function knownSeries(book: CountedBook, name: string): string | undefined {
  const { open, byGame } = membershipOf(book);
  return (
    [open, ...byGame.values()].find((known) => known !== null && nameKey(known) === nameKey(name)) ??
    undefined
  );
}

/** `Notes.endedAfter`, with these games as they stand now. */
function withEndsOf({ endedAfter }: Notes, games: readonly BookGame[]): Notes['endedAfter'] {
  const ends = new Map(endedAfter);
  for (const { id, mode, state, roundsDone } of games) {
    if (mode === 'pad' && state !== 'unfinished') ends.set(id, roundsDone);
    else ends.delete(id);
  }
  return ends;
}

/** Writes down the games of the open series that are over, and lets it take no more. */
export function withSeriesEnded(book: CountedBook): Notes {
  const { notes, games } = book;
  const { byGame } = membershipOf(book, true);
  const keptOut = [...notes.placed].filter(([, series]) => series === null);
  const own = games.filter(({ id }) => notes.current && byGame.get(id) === notes.current.name);
  return {
    ...notes,
    placed: new Map([...keptOut, ...byGame]),
    endedAfter: withEndsOf(notes, own),
    current: null,
  };
}

/** Tonight's games that are in no series come along: the name is often thought of after a game or two. */
function withSeriesStarted(book: CountedBook, name: string): Notes {
  const notes = withSeriesEnded(book);
  const { placed } = notes;
  const joining = gamesAround(book.games, book.now).filter(({ id }) => !placed.has(id));
  return {
    ...notes,
    placed: new Map([...placed, ...joining.map(({ id }) => [id, name] as const)]),
    current: { name, since: new Date(book.now).toISOString() },
  };
}

function withSeriesRenamed(notes: Notes, from: string, name: string): Notes {
  const { placed, current } = notes;
  return {
    ...notes,
    placed: new Map(Array.from(placed, ([game, series]) => [game, series === from ? name : series])),
    current: current?.name === from ? { ...current, name } : current,
  };
}

function hasChampion(book: CountedBook, name: string): boolean {
  const series = allSeries(book).find((each) => nameKey(each.name) === nameKey(name));
  return series?.isOpen === false && leadersOfSeries(series).length > 0;
}

/** An unfinished game stays out of a series that has its champion, whom playing on must not change. */
function withGameMoved(book: CountedBook, id: string, name: string | null): EditedNotes {
  const { notes } = book;
  const moved = book.games.filter((game) => game.id === id);
  const isUnfinished = moved.some(({ overTime }) => overTime === null);
  if (isUnfinished && name !== null && hasChampion(book, name)) return 'series-ended';
  return { ...notes, placed: new Map(notes.placed).set(id, name), endedAfter: withEndsOf(notes, moved) };
}

function editSeries(
  book: CountedBook,
  request: RequestOf<'start-series' | 'rename-series' | 'move'>,
): EditedNotes {
  if (request.type === 'move' && request.name === null) return withGameMoved(book, request.game, null);
  const typed = tidyText(request.name ?? '');
  const problem = nameProblem(typed);
  if (problem) return problem;
  const known = knownSeries(book, typed);
  if (request.type === 'move') return withGameMoved(book, request.game, known ?? typed);
  if (request.type === 'start-series') return withSeriesStarted(book, known ?? typed);
  const from = knownSeries(book, request.from);
  if (from === undefined) return 'no-such-series';
  return known === undefined || known === from ? withSeriesRenamed(book.notes, from, typed) : 'name-taken';
}

/** The version `id` counts in place of `before`, and takes over its name, note and series. */
function withVersionChosen(book: CountedBook, id: string, before: string): Notes {
  const { titles, gameNotes, placed, chosenVersions } = book.notes;
  const inherited = <Value>(map: ReadonlyMap<string, Value>): ReadonlyMap<string, Value> =>
    map.has(id) || !map.has(before) ? map : new Map(map).set(id, map.get(before) as Value);
  const series = membershipOf(book).byGame.get(before) ?? placed.get(before);
  return {
    ...book.notes,
    titles: inherited(titles),
    gameNotes: inherited(gameNotes),
    placed: series === undefined || id === before ? placed : new Map(placed).set(id, series),
    chosenVersions: [...chosenVersions.filter((other) => other !== id), id],
  };
}

export function editNotes(book: CountedBook, request: EditRequest): EditedNotes {
  const { notes } = book;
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
      return withWinner(book, { year: request.year, name: tidyText(request.name) });
    case 'remove-winner':
      return { ...notes, onPaper: withoutWinner(notes, request) };
    case 'choose-version': {
      const before = book.games.find(({ id }) => id === request.game)?.countedVersion;
      return before === undefined ? notes : withVersionChosen(book, request.game, before);
    }
    case 'end-series':
      return withSeriesEnded(book);
    case 'start-series':
    case 'rename-series':
    case 'move':
      return editSeries(book, request);
  }
}

/** What an exported file says of its game is added to what the book says. Nothing that the book has is lost. */
function withWritingOf(
  book: CountedBook,
  game: BookGame,
  { title, note = '', series }: Header,
  isNew: boolean,
): Notes {
  let { notes } = book;
  if (title && !game.title && !notes.titles.has(game.id))
    notes = { ...notes, titles: new Map(notes.titles).set(game.id, title) };

  const own = notes.gameNotes.get(game.id) ?? '';
  const both = note.includes(own) ? note : `${own} · ${note}`;
  if (!own.includes(note) && textSchema.safeParse(both).success)
    notes = { ...notes, gameNotes: new Map(notes.gameNotes).set(game.id, both) };

  // A game that the book had when it crowned a champion was left out of that series for a reason.
  if (series === undefined || notes.placed.has(game.id) || (!isNew && hasChampion(book, series)))
    return notes;
  const moved = editSeries({ ...book, notes }, { type: 'move', game: game.id, name: series });
  return typeof moved === 'string' ? notes : moved;
}

/**
 * The notes once `summary` is in the games folder, and what the import turned out to be. A version that goes further
 * than the book's takes its place. Otherwise the book's own goes on counting.
 */
export function afterImport(
  before: CountedBook,
  summary: GameSummary,
  header: Header,
  stored: Imported['outcome'],
): { readonly notes: Notes; readonly outcome: Imported['outcome'] } {
  const { id } = summary;
  const summaries =
    stored === 'known' ? before.summaries : [...before.summaries.filter((game) => game.id !== id), summary];
  const book = countBook(summaries, before.notes, before.now);
  const game = book.games.find((each) => each.id === id);
  if (!game) return { notes: book.notes, outcome: stored };
  const counted = game.countedVersion ?? id;
  const versions = new Set(
    book.games.filter((each) => (each.countedVersion ?? each.id) === counted).map((each) => each.id),
  );
  const own = before.games.find((each) => versions.has(each.id) && each.countedVersion === undefined);
  if (!own || own.id === id || stored === 'known')
    return { notes: withWritingOf(book, game, header, stored === 'added'), outcome: stored };

  const replaces = stored !== 'beside' && goesFurther(game, own);
  const notes = withVersionChosen(before, replaces ? id : own.id, own.id);
  return {
    notes: withWritingOf({ ...book, notes }, game, header, false),
    outcome: replaces ? 'extended' : 'beside',
  };
}
