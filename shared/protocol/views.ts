import * as z from 'zod/mini';
import {
  MAX_HAND,
  MAX_PAD_COLUMNS,
  PAD_STEPS,
  PHASES,
  type Choice,
  type GameView,
  type PadView,
} from '../engine';
import {
  adjustmentsSchema,
  cardSchema,
  changedSchema,
  countSchema,
  countsSchema,
  handSchema,
  listOf,
  MAX_ROUNDS,
  perPlayer,
  plannedTrumpSchema,
  planSchema,
  playerSchema,
  resultsSchema,
  roundIndexSchema,
  rulesSchema,
  trumpSchema,
  wholeNumber,
} from './values';

const maybePlayer = z.nullable(playerSchema);

export const choiceSchema: z.ZodMiniType<Choice> = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['bid', 'change-bid']), options: listOf(countSchema, MAX_HAND + 1) }),
  z.object({ kind: z.literal('card'), options: handSchema }),
  z.object({ kind: z.literal('forehead-card') }),
]);

const finishedTricksSchema = listOf(
  z.object({ leader: playerSchema, cards: handSchema, winner: playerSchema }),
  MAX_HAND,
);

const sheetFields = {
  rules: rulesSchema,
  startedWith: playerSchema,
  seating: perPlayer(playerSchema),
  results: resultsSchema,
  adjustments: adjustmentsSchema,
  totals: perPlayer(z.int()),
  places: perPlayer(z.int()),
  finished: z.boolean(),
};

const biddingFields = {
  index: roundIndexSchema,
  cards: countSchema,
  dealer: playerSchema,
  leader: maybePlayer,
  turn: maybePlayer,
  hasBid: perPlayer(z.boolean()),
  bids: countsSchema,
  changed: changedSchema,
  sealedBid: z.nullable(countSchema),
};

export const gameViewSchema: z.ZodMiniType<GameView> = z.object({
  ...sheetFields,
  players: wholeNumber(0, MAX_PAD_COLUMNS),
  seat: maybePlayer,
  firstDealer: playerSchema,
  dealer: playerSchema,
  round: z.nullable(
    z.object({
      ...biddingFields,
      deal: z.int(),
      seating: perPlayer(playerSchema),
      trump: trumpSchema,
      turned: z.nullable(cardSchema),
      phase: z.enum(PHASES),
      hand: handSchema,
      handSizes: perPlayer(countSchema),
      foreheads: z.nullable(perPlayer(z.nullable(cardSchema))),
      trick: handSchema,
      finishedTricks: finishedTricksSchema,
      taken: perPlayer(countSchema),
    }),
  ),
  choice: z.nullable(choiceSchema),
});

export const padViewSchema: z.ZodMiniType<PadView> = z.object({
  ...sheetFields,
  plan: planSchema,
  chairs: perPlayer(playerSchema),
  unbalanced: listOf(roundIndexSchema, MAX_ROUNDS),
  canUndo: z.boolean(),
  lastStep: z.catch(
    z.nullable(z.object({ type: z.enum(PAD_STEPS), round: roundIndexSchema, player: maybePlayer })),
    null,
  ),
  round: z.nullable(
    z.object({
      ...biddingFields,
      trump: plannedTrumpSchema,
      phase: z.enum(['bidding', 'counting', 'changing', 'playing']),
      tricks: countsSchema,
      marked: z._default(perPlayer(playerSchema), []),
      proposed: z.nullable(z.object({ player: playerSchema, tricks: countSchema })),
    }),
  ),
});
