// What the cabin book tells the table: the evening, the series, and records that fall.
import * as z from 'zod/mini';
import {
  faceSchema,
  listOf,
  MAX_ROUNDS,
  openEnum,
  otherHoldersSchema,
  perPlayer,
  playerSchema,
  roundIndexSchema,
  textSchema,
} from './values';

/** Only a game that `counts` gives wins, titles, records and places. An `other-version` is a second file of one game. */
export const GAME_STATUSES = ['counts', 'unfinished', 'practice', 'broken-off', 'other-version'] as const;
export type GameStatus = (typeof GAME_STATUSES)[number];

/** A game's result. The numbers are columns of the sheet. Until it is over, this assumes that everyone stays. */
export const resultSchema = z.object({
  status: openEnum(GAME_STATUSES, 'counts'),
  winners: perPlayer(playerSchema),
  /** Nobody has had these for half of the rounds. */
  withoutResult: perPlayer(playerSchema),
  /** The result of these belongs to someone who had the seat earlier. */
  takenOver: perPlayer(playerSchema),
  /** By column, the rounds from 0 that were dealt to another than the one whom its result names. */
  othersRounds: perPlayer(listOf(roundIndexSchema, MAX_ROUNDS)),
  /** For `carry-over`. Left out when there are none. */
  otherHolders: z.optional(otherHoldersSchema),
});

/** Standings are cut here. A family is far smaller. */
export const MAX_STANDINGS = 100;

/** A name with the face and colour that it last had. A winner from the years on paper may have had none. */
export const profileSchema = z.object({ name: textSchema, face: faceSchema, look: z.optional(playerSchema) });

const standing = { ...profileSchema.shape, games: z.int(), wins: z.int(), points: z.int() };

const eveningSchema = z.object({
  games: z.int(),
  /** `points` is the sum of the games' totals. */
  standings: listOf(z.object({ ...standing, isBot: z.boolean(), place: z.int() }), MAX_STANDINGS),
});

const seriesSchema = z.object({
  name: textSchema,
  /** New games join it. Until it ends it has a leader, and then a champion. */
  isOpen: z.boolean(),
  /** Those that count. */
  games: z.int(),
  /** How many of them it takes to get a place. */
  gamesNeeded: z.int(),
  /** The date of the last of them. */
  lastPlayed: z.nullable(textSchema),
  /** People only. `points` is the `average`, from 0 to 100, rounded. */
  standings: listOf(
    z.object({ ...standing, average: z.optional(z.number()), place: z.nullable(z.int()) }),
    MAX_STANDINGS,
  ),
});

export const RECORD_KINDS = ['score', 'margin', 'hits', 'streak'] as const;

const recordSchema = z.object({
  kind: z.enum(RECORD_KINDS),
  value: z.int(),
  /** More than one when it was set together, in one game. */
  holders: perPlayer(profileSchema),
  game: textSchema,
  startedAt: textSchema,
  /** The game's date, with the host's offset. */
  playedAt: z.optional(textSchema),
});

/** The result of `holiday`. */
export const holidaySchema = z.object({
  /** Null before the evening's first game is over. */
  evening: z.nullable(eveningSchema),
  series: z.nullable(seriesSchema),
  /** Broken by the game at the table. */
  records: listOf(z.object({ now: recordSchema, before: recordSchema }), 20),
});

export type TableResult = z.infer<typeof resultSchema>;
export type Profile = z.infer<typeof profileSchema>;
export type Evening = z.infer<typeof eveningSchema>;
export type Series = z.infer<typeof seriesSchema>;
export type FamilyRecord = z.infer<typeof recordSchema>;
export type RecordKind = FamilyRecord['kind'];
export type Holiday = z.infer<typeof holidaySchema>;
