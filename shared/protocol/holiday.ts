// What the cabin book tells the table: the evening, the series, and records that fall.
import * as z from 'zod/mini';
import { faceSchema, listOf, perPlayer, playerSchema, textSchema } from './values';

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
  /** When the last of them was started. */
  lastPlayed: z.nullable(textSchema),
  /** People only. `points` is an average, from 0 to 100. */
  standings: listOf(z.object({ ...standing, place: z.nullable(z.int()) }), MAX_STANDINGS),
});

export const RECORD_KINDS = ['score', 'margin', 'hits', 'streak'] as const;

const recordSchema = z.object({
  kind: z.enum(RECORD_KINDS),
  value: z.int(),
  /** More than one when it was set together, in one game. */
  holders: perPlayer(profileSchema),
  game: textSchema,
  startedAt: textSchema,
});

/** The result of `holiday`. */
export const holidaySchema = z.object({
  /** Null before the evening's first game is over. */
  evening: z.nullable(eveningSchema),
  series: z.nullable(seriesSchema),
  /** Broken by the game at the table. */
  records: listOf(z.object({ now: recordSchema, before: recordSchema }), 20),
});

export type Profile = z.infer<typeof profileSchema>;
export type Evening = z.infer<typeof eveningSchema>;
export type Series = z.infer<typeof seriesSchema>;
export type FamilyRecord = z.infer<typeof recordSchema>;
export type RecordKind = FamilyRecord['kind'];
export type Holiday = z.infer<typeof holidaySchema>;
