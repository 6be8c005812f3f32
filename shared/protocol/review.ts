import * as z from 'zod/mini';
import { MAX_HAND, MAX_PLAYERS } from '../engine';
import { hintSchema } from './hint';
import {
  cardSchema,
  changedSchema,
  countSchema,
  faceSchema,
  handSchema,
  listOf,
  MAX_ROUNDS,
  perPlayer,
  playerSchema,
  roundIndexSchema,
  textSchema,
  trumpSchema,
} from './values';

const trickCardsSchema = listOf(cardSchema, MAX_PLAYERS.cards);

const openRoundSchema = z.object({
  index: roundIndexSchema,
  cards: countSchema,
  trump: trumpSchema,
  turned: z.nullable(cardSchema),
  dealer: playerSchema,
  /** Who played the round, clockwise. Any other player has no cards, and a bid of 0. */
  seating: perPlayer(playerSchema),
  /** Who had each column in this round. It may have passed to another since. */
  players: perPlayer(z.object({ name: textSchema, face: faceSchema })),
  /** As they were dealt. */
  hands: perPlayer(handSchema),
  bids: perPlayer(countSchema),
  changed: changedSchema,
  tricks: listOf(z.object({ leader: playerSchema, cards: trickCardsSchema, winner: playerSchema }), MAX_HAND),
});

/** The result of `rounds`. Rounds carried over from another sheet have no cards, and are left out. */
export const openRoundsSchema = listOf(openRoundSchema, MAX_ROUNDS);
export type OpenRound = z.infer<typeof openRoundSchema>;

/** From 0 to 1: of ending the round on exactly the bid. */
const chanceSchema = z.number().check(z.gte(0), z.lte(1));
const judgedMoveSchema = z.object({ move: z.union([countSchema, cardSchema]), chance: chanceSchema });

/** A bid or card that cost points, with what its player could see. */
const mistakeSchema = z.object({
  kind: z.enum(['bid', 'change-bid', 'card']),
  round: roundIndexSchema,
  cards: countSchema,
  trump: trumpSchema,
  hand: handSchema,
  /** In a forehead round, the others' cards. */
  foreheads: trickCardsSchema,
  trick: trickCardsSchema,
  cardsPlayed: z.int().check(z.gte(0)),
  tricksPlayed: countSchema,
  /** The bid that stood, and the tricks taken so far. */
  bid: z.nullable(countSchema),
  taken: countSchema,
  played: judgedMoveSchema,
  expert: judgedMoveSchema,
  /** What a hint would have said. */
  hint: hintSchema,
  /** In expected points. */
  cost: z.number(),
  /** The player made the bid all the same. */
  hit: z.boolean(),
});

/** A round that was missed with no mistake. `chance` is the bid's, when it was made. */
const badLuckSchema = z.object({
  round: roundIndexSchema,
  bid: countSchema,
  tricks: countSchema,
  chance: chanceSchema,
});

/** Something that the player did well. */
const praiseSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['hits', 'sound-choices']), count: z.int(), of: z.int() }),
  z.object({ kind: z.literal('streak'), count: z.int() }),
  z.object({ kind: z.literal('bold-bid'), round: roundIndexSchema, bid: countSchema }),
  z.object({ kind: z.literal('fine-card'), round: roundIndexSchema, card: cardSchema }),
]);

const playerReviewSchema = z.object({
  seat: playerSchema,
  /** A seat that changed hands has a review for each who had it. */
  name: z.optional(textSchema),
  hits: roundIndexSchema,
  missesWithMistake: roundIndexSchema,
  missesWithoutMistake: roundIndexSchema,
  /** The rounds in which a bot made a choice for the player. */
  standInRounds: roundIndexSchema,
  praise: listOf(praiseSchema, MAX_ROUNDS),
  mistakes: listOf(mistakeSchema, MAX_ROUNDS),
  badLuck: listOf(badLuckSchema, MAX_ROUNDS),
});

/** The result of `review`. `done` and `total` count the players' rounds. */
export const reviewProgressSchema = z.object({
  done: z.int(),
  total: z.int(),
  /** The expert could not be asked. The next request tries again. */
  failed: z.boolean(),
  /** Null until all is done. A seated player gets their own review, and others get everyone's. */
  players: z.nullable(perPlayer(playerReviewSchema)),
});

export type Mistake = z.infer<typeof mistakeSchema>;
export type Praise = z.infer<typeof praiseSchema>;
export type BadLuck = z.infer<typeof badLuckSchema>;
export type PlayerReview = z.infer<typeof playerReviewSchema>;
export type ReviewProgress = z.infer<typeof reviewProgressSchema>;
