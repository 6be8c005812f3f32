import * as z from 'zod/mini';
import { MAX_HAND, type Card } from '../engine';
import { cardSchema, countSchema, handSchema, listOf, openEnum } from './values';

/** Why a card is suggested. `reasonFor` in shared/bots chooses one, and the page puts it into words. */
export const HINT_REASONS = [
  'only-card',
  'all-equal',
  'sure-trick',
  'try-to-win',
  'trump-in',
  'draw-trumps',
  'save-winners',
  'lead-low',
  'duck',
  'shed-danger',
  'forced-high',
  'spoil',
  'sure-hit',
  'best-odds',
] as const;
export type HintReason = (typeof HINT_REASONS)[number];

/** Why a bid is suggested. */
export const BID_REASONS = [
  // The bid is the number of sure cards.
  'sure-tricks',
  // This and the next: the most promising other cards make up the bid.
  'sure-and-hopes',
  'hopes',
  // No trump, and nothing above a nine.
  'low-cards',
  // No card is sure, but the trumps and the cards from the ten up could take a trick.
  'dangers',
  // This and the next, in a forehead round: most cards that the seat may hold would win, or lose.
  'easy-to-beat',
  'hard-to-beat',
  // This and the next: the hook is why the bid is not the likeliest one.
  'ruled-out',
  'counts-on-change',
] as const;

const bidReasonSchema = z.object({
  code: z.enum(BID_REASONS),
  /** The cards that take a trick however the others lie. */
  sure: handSchema,
  /** The cards that are to take the rest of the bid, or for a bid of none, those that must not take a trick. */
  unsure: handSchema,
});
export type BidReason = z.infer<typeof bidReasonSchema>;

/** A chance, from 0 to 1, is that of ending the round on exactly the bid. */
export type Hint =
  | {
      readonly kind: 'bid';
      readonly bid: number;
      readonly chances: readonly { readonly bid: number; readonly chance: number }[];
      readonly reason?: BidReason | undefined;
    }
  | { readonly kind: 'card'; readonly card: Card; readonly reason: HintReason; readonly chance: number };

const chance = z.number().check(z.gte(0), z.lte(1));

export const hintSchema: z.ZodMiniType<Hint> = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('bid'),
    bid: countSchema,
    chances: listOf(z.object({ bid: countSchema, chance }), MAX_HAND + 1),
    // A reason from a later version is left out.
    reason: z.catch(z.optional(bidReasonSchema), undefined),
  }),
  z.object({
    kind: z.literal('card'),
    card: cardSchema,
    reason: openEnum(HINT_REASONS, 'best-odds'),
    chance,
  }),
]);
