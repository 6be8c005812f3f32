import type { HouseRules } from '../protocol';
import type { PaperWinner } from '../protocol/book';
import type { Merge } from './spellings';

/** What the owner has written in the book. It is kept apart, so the book never edits a game that is being played. */
export interface Notes {
  /** By game id. A title here goes before the one in the game's file. */
  readonly titles: ReadonlyMap<string, string>;
  readonly merges: readonly Merge[];
  readonly gameNotes: ReadonlyMap<string, string>;
  /** By game id, the name of its series. Null keeps a game out of the one that was open when it was played. */
  readonly placed: ReadonlyMap<string, string | null>;
  /** By game id, the rounds that a pad had when its series got its champion. Only a pad can be played on after its end. */
  readonly endedAfter: ReadonlyMap<string, number>;
  /** The series that takes the games that are dated since. */
  readonly current: { readonly name: string; readonly since: string } | null;
  readonly onPaper: readonly PaperWinner[];
  /** Ids of the versions that count, of games that the book has several of. The latest choice is last. */
  readonly chosenVersions: readonly string[];
  /** The same as the table has, so that a backup of the book holds them too. */
  readonly houseRules: readonly HouseRules[];
}

export const NO_NOTES: Notes = {
  titles: new Map(),
  merges: [],
  gameNotes: new Map(),
  placed: new Map(),
  endedAfter: new Map(),
  current: null,
  onPaper: [],
  chosenVersions: [],
  houseRules: [],
};
