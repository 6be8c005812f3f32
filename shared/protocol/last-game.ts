import * as z from 'zod/mini';
import { MODES } from '../engine';
import { profileSchema, resultSchema } from './holiday';
import {
  adjustmentsSchema,
  gameIdSchema,
  perPlayer,
  playerSchema,
  resultsSchema,
  rulesSchema,
  textSchema,
} from './values';

/** The result of `last-game`, for the part `result`. */
export const lastResultSchema = z.object({
  id: gameIdSchema,
  title: textSchema,
  startedAt: z.iso.datetime(),
  /** Its date, with the host's offset. */
  playedAt: z.optional(textSchema),
  mode: z.enum(MODES),
  rules: rulesSchema,
  rulesName: z.optional(textSchema),
  players: perPlayer(profileSchema),
  results: resultsSchema,
  adjustments: adjustmentsSchema,
  result: z.optional(resultSchema),
  /** The asker's index into `players`. */
  you: z.nullable(playerSchema),
  note: z.optional(textSchema),
  series: z.optional(textSchema),
});

export type LastResult = z.infer<typeof lastResultSchema>;
