import * as z from 'zod/mini';
import {
  FULL_DECK,
  MAX_HAND,
  MAX_PAD_COLUMNS,
  MAX_ROUNDS,
  SUITS,
  type Adjustment,
  type Card,
  type CarriedSheet,
  type RoundResult,
  type ScorerAction,
} from '../engine';
import { FACES } from './faces';
import { MAX_ADJUSTMENT, MAX_ADJUSTMENTS } from './limits';

export { MAX_ROUNDS } from '../engine';
export { rulesSchema } from './rules';

// The page's CSP forbids the code that zod would otherwise generate.
z.config({ jitless: true });

export const BOT_LEVELS = ['easy', 'normal', 'expert'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export function listOf<Item>(item: z.ZodMiniType<Item>, most: number): z.ZodMiniType<readonly Item[]> {
  return z.array(item).check(z.maxLength(most));
}

export function wholeNumber(least: number, most: number): z.ZodMiniType<number> {
  return z.int().check(z.gte(least), z.lte(most));
}

/** An enum in a host's message. A value that a later version has added is read as `fallback`. */
export function openEnum<const Word extends string, const Fallback extends Word | null>(
  words: readonly Word[],
  fallback: Fallback,
): z.ZodMiniType<Word | Fallback> {
  return z.pipe(
    z.string(),
    z.transform((given) => words.find((word) => word === given) ?? fallback),
  );
}

/** One entry a player. */
export function perPlayer<Item>(item: z.ZodMiniType<Item>): z.ZodMiniType<readonly Item[]> {
  return listOf(item, MAX_PAD_COLUMNS);
}

/** Generous, so that a name that is merely too long gets its own error. */
export const textSchema = z.string().check(z.maxLength(1000));
export const idSchema = z.string().check(z.minLength(1), z.maxLength(100));
/** A game's id is also its file name. */
export const gameIdSchema = z.string().check(z.regex(/^[0-9a-z][0-9a-z-]{7,63}$/));
export const cardSchema: z.ZodMiniType<Card> = z.enum(FULL_DECK);
export const trumpSchema = z.nullable(z.enum(SUITS));
export const playerSchema = wholeNumber(0, MAX_PAD_COLUMNS - 1);
export const roundIndexSchema = wholeNumber(0, MAX_ROUNDS);
export const countSchema = wholeNumber(0, MAX_HAND);
export const countsSchema = perPlayer(z.nullable(countSchema));
export const handSchema = listOf(cardSchema, MAX_HAND);
/** An animal that is missing or unknown is chosen from the player's name instead. */
export const faceSchema = z.optional(openEnum(FACES, null));
export const botLevelSchema = z.enum(BOT_LEVELS);
export const changedSchema = z.nullable(z.object({ player: playerSchema, from: countSchema }));
export const pointsSchema = wholeNumber(-MAX_ADJUSTMENT, MAX_ADJUSTMENT);

export const resultsSchema: z.ZodMiniType<readonly RoundResult[]> = listOf(
  z.object({
    cards: countSchema,
    trump: trumpSchema,
    dealer: playerSchema,
    bids: countsSchema,
    tricks: countsSchema,
    changed: changedSchema,
    carried: z.boolean(),
    marked: z.optional(perPlayer(playerSchema)),
  }),
  MAX_ROUNDS,
);

/** Beside the scorer's own adjustments, each latecomer may have a starting score. */
export const adjustmentsSchema: z.ZodMiniType<readonly Adjustment[]> = listOf(
  z.object({
    player: playerSchema,
    afterRounds: roundIndexSchema,
    points: pointsSchema,
    note: z.nullable(textSchema),
    warning: z.optional(wholeNumber(1, MAX_ADJUSTMENTS)),
  }),
  MAX_ADJUSTMENTS + MAX_PAD_COLUMNS,
);

export const plannedTrumpSchema = z.union([trumpSchema, z.literal('drawn')]);

export const planSchema = listOf(z.object({ cards: countSchema, trump: plannedTrumpSchema }), MAX_ROUNDS);

export const carriedSheetSchema: z.ZodMiniType<CarriedSheet> = z.object({
  results: resultsSchema,
  adjustments: adjustmentsSchema,
  seating: perPlayer(playerSchema),
  startedWith: wholeNumber(0, MAX_PAD_COLUMNS),
  plan: z.optional(planSchema),
});

/** Those who were dealt scored rounds in a column that is now another's. */
export const otherHoldersSchema = listOf(
  z.object({
    column: playerSchema,
    name: textSchema,
    bot: z.nullable(botLevelSchema),
    face: faceSchema,
    rounds: listOf(roundIndexSchema, MAX_ROUNDS),
    /** A bot that played on for someone who had left. Its rounds are nobody's. */
    playsOn: z.optional(z.literal(true)),
  }),
  MAX_PAD_COLUMNS * MAX_ROUNDS,
);

const round = roundIndexSchema;
const player = playerSchema;
const index = wholeNumber(0, MAX_ADJUSTMENTS + MAX_PAD_COLUMNS);

export const scorerActionSchema: z.ZodMiniType<ScorerAction> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('bid'), round, player, bid: z.nullable(z.number()) }),
  z.object({ type: z.literal('tricks'), round, player, tricks: z.nullable(z.number()) }),
  z.object({ type: z.literal('trump'), round, trump: trumpSchema }),
  z.object({ type: z.literal('bids'), round, bids: perPlayer(z.nullable(z.number())) }),
  z.object({ type: z.literal('cards'), round, cards: z.number() }),
  z.object({ type: z.literal('skip-round'), round }),
  z.object({ type: z.literal('add-round'), round, cards: z.number(), trump: z.optional(trumpSchema) }),
  z.object({ type: z.literal('miss'), round, player, missed: z.boolean() }),
  z.object({ type: z.enum(['count', 'overrule']), round }),
  z.object({
    type: z.literal('score'),
    round,
    othersHit: z.optional(z.boolean()),
    anyway: z.optional(z.boolean()),
  }),
  z.object({ type: z.literal('dealer'), round, player }),
  z.object({ type: z.literal('adjust'), player, points: pointsSchema, note: textSchema }),
  z.object({ type: z.literal('warn'), player, note: z.optional(textSchema) }),
  z.object({
    type: z.literal('edit-adjustment'),
    index,
    player,
    points: pointsSchema,
    note: z.nullable(textSchema),
  }),
  z.object({ type: z.literal('remove-adjustment'), index }),
  z.object({ type: z.literal('arrive'), name: textSchema, seat: player, points: pointsSchema }),
  z.object({ type: z.literal('reseat'), seating: perPlayer(player) }),
  z.object({ type: z.literal('undo'), restoreSealed: z.optional(z.boolean()) }),
]);
