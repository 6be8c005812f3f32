// The book with every game's result and date worked out. Each page of the book starts from this.
import type { ListedGame } from '../protocol/book';
import type { Notes } from './notes';
import { resultOf, type GameResult } from './result';
import { peopleBy, type PersonOf } from './spellings';
import type { GameSummary } from './summary';
import { countedVersions } from './versions';

export interface BookGame
  extends GameSummary, Pick<GameResult, 'players'>, Pick<ListedGame, 'status' | 'countedVersion'> {
  /** Its date, in milliseconds: when its last round was first scored, or else its start. */
  readonly time: number;
  readonly startTime: number;
  /** When it came to be over. Null while it is unfinished. */
  readonly overTime: number | null;
}

export interface CountedBook {
  readonly summaries: readonly GameSummary[];
  /** Newest first. */
  readonly games: readonly BookGame[];
  readonly notes: Notes;
  readonly personOf: PersonOf;
  readonly now: number;
}

export function bookGame(summary: GameSummary, personOf: PersonOf): BookGame {
  const { startedAt, scoredAt, endedAt, state } = summary;
  const time = Date.parse(scoredAt ?? startedAt);
  const overTime = state === 'unfinished' ? null : endedAt ? Date.parse(endedAt) : time;
  return { ...summary, ...resultOf(summary, personOf), time, startTime: Date.parse(startedAt), overTime };
}

/** A large book is asked often, and a result changes only with its file or with the merged names. */
const known = new WeakMap<GameSummary, { readonly merges: string; readonly game: BookGame }>();

export function countBook(summaries: readonly GameSummary[], notes: Notes, now: number): CountedBook {
  const personOf = peopleBy(notes.merges);
  const merges = JSON.stringify(notes.merges);
  const all = summaries.map((summary) => {
    let entry = known.get(summary);
    if (entry?.merges !== merges) known.set(summary, (entry = { merges, game: bookGame(summary, personOf) }));
    return entry.game;
  });
  const counted = countedVersions(all, notes.chosenVersions);
  const games = all
    .map((game): BookGame => {
      const countedVersion = counted.get(game.id);
      return countedVersion === undefined ? game : { ...game, status: 'other-version', countedVersion };
    })
    .sort((a, b) => b.time - a.time);
  return { summaries, games, notes, personOf, now };
}

export function counts({ status }: BookGame): boolean {
  return status === 'counts';
}
