import * as z from 'zod/mini';
import type { Mode, RoundPlan, Sheet, Rules } from '../engine';
import type { Face } from './faces';
import type { FamilyRecord, GameStatus, Series, Profile } from './holiday';
import { MAX_FILE_BYTES } from './limits';
import type { OpenRound, ReviewProgress } from './review';
import type { DiskProblem, FileProblem } from './snapshot';
import { gameIdSchema, playerSchema, textSchema, wholeNumber } from './values';

export const EXPORT_ENDING = '.bondebridge';
/** On plain http, Chrome holds back a download unless it knows the ending to be harmless, and tells the page nothing. */
export const PLAIN_HTTP_EXPORT_ENDING = '.bondebridge.txt';
export const EXPORT_ENDINGS = [EXPORT_ENDING, PLAIN_HTTP_EXPORT_ENDING];
/** An import carries a whole file, which grows when JSON escapes its quotes. */
export const MAX_BOOK_REQUEST_BYTES = 3 * MAX_FILE_BYTES;
export const GAMES_A_PAGE = 40;
export const MAX_GAME_NOTE_LENGTH = 200;
export const FIRST_PAPER_YEAR = 1900;
export const MAX_PAPER_WINNERS = 500;
/** With no game for so long, a series has ended. */
export const SERIES_LAPSES_AFTER_DAYS = 14;

const game = gameIdSchema;

export const bookRequestSchema = z.discriminatedUnion('type', [
  /** One page of the games, newest first. Each word of `search` must be in a game's text, or name its day. */
  z.object({
    type: z.literal('list'),
    search: z.optional(textSchema),
    page: z.optional(wholeNumber(0, 1_000_000)),
    /** Rather than wait while many files are read, answer with the games found so far. */
    early: z.optional(z.boolean()),
    /** Adds the front page. */
    front: z.optional(z.boolean()),
  }),
  /** How far the book has come in reading its files, while another request waits for that. */
  z.object({ type: z.literal('progress') }),
  /** With a `year`, of that year's games alone. Its winners of a year include bots. */
  z.object({ type: z.literal('statistics'), year: z.optional(z.int()) }),
  /** Lists only people. */
  z.object({ type: z.literal('champions') }),
  z.object({ type: z.literal('game'), game }),
  z.object({ type: z.literal('review'), game, seat: z.nullable(playerSchema) }),
  z.object({ type: z.literal('rename'), game, title: textSchema }),
  z.object({ type: z.literal('delete'), game }),
  /** One page of the deleted games, newest first. `restore` takes their ids. */
  z.object({ type: z.literal('deleted'), page: z.optional(wholeNumber(0, 1_000_000)) }),
  z.object({ type: z.literal('restore'), game }),
  z.object({ type: z.literal('export'), game }),
  z.object({ type: z.literal('import'), name: textSchema, text: z.string() }),
  /** A file as it is on the disk, in whatever encoding. */
  z.object({ type: z.literal('import-file'), name: textSchema, base64: z.string() }),
  z.object({ type: z.literal('merge'), from: textSchema, into: textSchema }),
  z.object({ type: z.literal('unmerge'), from: textSchema }),
  /** An empty text takes the note away. */
  z.object({ type: z.literal('note'), game, text: textSchema }),
  /** Ends the open series. The name of an earlier one takes that up again. */
  z.object({ type: z.literal('start-series'), name: textSchema }),
  z.object({ type: z.literal('end-series') }),
  z.object({ type: z.literal('rename-series'), from: textSchema, name: textSchema }),
  /** Into the series of that name, which may be new, or with null out of any. */
  z.object({ type: z.literal('move'), game, name: z.nullable(textSchema) }),
  /** Makes this version of a game the one that counts. */
  z.object({ type: z.literal('choose-version'), game }),
  z.object({ type: z.literal('add-winner'), year: z.int(), name: textSchema }),
  z.object({ type: z.literal('remove-winner'), year: z.int(), name: textSchema }),
]);

export type BookRequest = z.infer<typeof bookRequestSchema>;

export type GameState = 'finished' | 'ended-early' | 'unfinished';

/** A column of the sheet, under the name of the one whose result it is, or else of whoever had it last. */
export interface ListedPlayer {
  readonly name: string;
  readonly face: Face;
  /** The colour that the player had at the table. */
  readonly look: number;
  readonly isBot: boolean;
  readonly total: number;
  readonly place: number;
  /** Had the column for at least half of the scored rounds. */
  readonly hasResult: boolean;
  /** Also in a practice game. */
  readonly isWinner: boolean;
}

export interface ListedGame {
  readonly id: string;
  /** Empty when the game has no name. */
  readonly title: string;
  readonly startedAt: string;
  /** Its date, with the host's offset: when its last round was first scored, or else its start. */
  readonly playedAt: string;
  readonly mode: Mode;
  readonly rules: Rules;
  readonly rulesName?: string;
  /** How many players the rounds were planned for. Others may have come to a score pad since. */
  readonly startedWith: number;
  readonly state: GameState;
  readonly status: GameStatus;
  /** On an `other-version`, the id of the one that counts. */
  readonly countedVersion?: string;
  readonly roundsDone: number;
  readonly rounds: number;
  /** The rounds, from 0, whose corrected tricks do not add up. */
  readonly unbalanced: readonly number[];
  readonly players: readonly ListedPlayer[];
  readonly note?: string;
  /** The name of the series that it is in. */
  readonly series?: string;
}

/** Of a series, or else of the year. */
export interface Champion {
  readonly series: string | null;
  readonly year: number;
  readonly holders: readonly Profile[];
}

export interface FrontPage {
  /** The latest that is settled. */
  readonly champion: Champion | null;
  /** Of the open series, or else of this year. */
  readonly leader: Champion | null;
  readonly records: readonly FamilyRecord[];
}

/** From the years before the app. */
export interface PaperWinner {
  readonly year: number;
  readonly name: string;
}

/** Each list has the newest first, and no bots. */
export interface Champions {
  readonly series: readonly Series[];
  readonly years: readonly YearStatistics[];
  /** `spelling` is the name as it was written in, before any merge. */
  readonly onPaper: readonly (PaperWinner & Profile & { readonly spelling: string })[];
}

/** Counts files. */
export interface Reading {
  readonly done: number;
  readonly total: number;
}

export interface GameList {
  /** Null unless this is an early answer, which lacks some games. */
  readonly reading: Reading | null;
  readonly games: readonly ListedGame[];
  /** The page that was asked for, or the last one. */
  readonly page: number;
  readonly matches: number;
  readonly total: number;
  readonly atTable: string | null;
  readonly problems: readonly FileProblem[];
  /** Sound games in files that are not named after them, such as a backup program's copies. */
  readonly strays: readonly string[];
  /** When asked for, and every file is read. */
  readonly front?: FrontPage;
}

export interface OpenedGame {
  readonly game: ListedGame;
  readonly isAtTable: boolean;
  readonly sheet: Sheet;
  readonly plan: readonly RoundPlan[];
  readonly rounds: readonly OpenRound[];
}

export interface HandSizeTally {
  readonly cards: number;
  readonly rounds: number;
  readonly hits: number;
}

export interface PlayerStatistics extends Profile {
  readonly isBot: boolean;
  /** Other spellings that count as this player. */
  readonly merged: readonly string[];
  /** The people who have been in a game with this one. */
  readonly playedWith: readonly string[];
  /** Those that count. The rounds below are of every game. */
  readonly games: number;
  readonly wins: number;
  readonly byHandSize: readonly HandSizeTally[];
  /** Rounds with a bid above the tricks taken, and below. */
  readonly overbids: number;
  readonly underbids: number;
  readonly best: {
    readonly game: string;
    readonly startedAt: string;
    readonly playedAt: string;
    readonly total: number;
  } | null;
}

export interface YearStatistics {
  readonly year: number;
  readonly games: number;
  /** Most wins first. */
  readonly winners: readonly (Profile & { readonly isBot: boolean; readonly wins: number })[];
}

export interface Statistics {
  readonly years: readonly YearStatistics[];
  /** Every year with a scored round, whichever was asked for. */
  readonly yearsPlayed: readonly number[];
  readonly players: readonly PlayerStatistics[];
}

export interface Imported {
  readonly game: string;
  /** `beside`: the book has another version of the game, which goes on counting. This one is kept, with an id of its own. */
  readonly outcome: 'added' | 'known' | 'extended' | 'beside';
  /** The number of a last line that was cut short, and is left out. */
  readonly torn: number | null;
}

export interface BookResults {
  readonly list: GameList;
  readonly progress: Reading;
  readonly statistics: Statistics;
  readonly game: OpenedGame;
  readonly review: ReviewProgress;
  readonly rename: null;
  readonly delete: null;
  readonly deleted: Pick<GameList, 'games' | 'page' | 'total' | 'problems'>;
  readonly restore: null;
  readonly export: { readonly text: string };
  readonly import: Imported;
  readonly 'import-file': Imported;
  readonly merge: null;
  readonly unmerge: null;
  readonly champions: Champions;
  readonly note: null;
  readonly 'start-series': null;
  readonly 'end-series': null;
  readonly 'rename-series': null;
  readonly move: null;
  readonly 'choose-version': null;
  readonly 'add-winner': null;
  readonly 'remove-winner': null;
}

export type BookError =
  | 'bad-message'
  | 'no-such-game'
  | 'at-table'
  | 'title-too-long'
  | 'same-player'
  | 'note-too-long'
  | 'name-empty'
  | 'name-taken'
  | 'no-such-series'
  | 'series-ended'
  | 'bad-year'
  | 'list-full'
  | 'host-error'
  | DiskProblem;

export type BookRefusal =
  | { readonly ok: false; readonly error: BookError }
  | { readonly ok: false; readonly error: 'bad-file'; readonly problem: FileProblem };

export type BookReply<Type extends BookRequest['type'] = BookRequest['type']> =
  { readonly ok: true; readonly result: BookResults[Type] } | BookRefusal;
