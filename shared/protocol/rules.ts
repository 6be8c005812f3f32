import * as z from 'zod/mini';
import {
  BIDDING_RULES,
  completeRules,
  FIRST_LEAD_RULES,
  HOOK_RULES,
  LADDERS,
  MISS_RULES,
  NEXT_DEALER_RULES,
  RUN_KINDS,
  SUITS,
  TRUMP_RULES,
  type Rules,
} from '../engine';

/** Generous, so that a list that is merely too long gets its own error. */
const notEndless = z.maxLength(200);

const ruleFields = {
  ladder: z.enum(LADDERS),
  peak: z.union([z.number(), z.literal('whole-deck')]),
  repeatTurn: z.boolean(),
  trump: z.enum(TRUMP_RULES),
  twosAsMarkers: z.boolean(),
  forehead: z.boolean(),
  bidding: z.enum(BIDDING_RULES),
  hook: z.enum(HOOK_RULES),
  hookOneCard: z.boolean(),
  firstLead: z.enum(FIRST_LEAD_RULES),
  trumpOrder: z.array(z.nullable(z.enum(SUITS))).check(notEndless),
  noTrumpUpTo: z.number(),
  hands: z.nullable(z.array(z.number()).check(notEndless)),
  decks: z.number(),
  nextDealer: z.enum(NEXT_DEALER_RULES),
} satisfies Record<Exclude<keyof Rules, 'scoring'>, unknown>;

const scoringFields = {
  base: z.number(),
  perTrick: z.number(),
  squared: z.boolean(),
  zeroBid: z.number(),
  miss: z.enum(MISS_RULES),
  penalty: z.number(),
  streakPenalty: z.boolean(),
  runs: z
    .array(z.object({ of: z.enum(RUN_KINDS), length: z.number(), points: z.number() }))
    .check(notEndless),
  secondWarning: z.number(),
} satisfies Record<keyof Rules['scoring'], unknown>;

/** The shape alone, completed with standard values: `checkRules` judges the numbers, and names the reason. */
export const rulesSchema: z.ZodMiniType<Rules> = z.pipe(
  z.partial(z.object({ ...ruleFields, scoring: z.partial(z.object(scoringFields)) })),
  z.transform((given) => completeRules(given)),
);

const knownRulesSchema = z.object({
  rules: z.partial(z.strictObject({ ...ruleFields, scoring: z.partial(z.strictObject(scoringFields)) })),
});

/** Whether the `rules` of this unchecked JSON name a rule, or a choice for one, that only a later version can know. */
export function hasNewerRules(holder: unknown): boolean {
  const issues = knownRulesSchema.safeParse(holder, { reportInput: true }).error?.issues ?? [];
  return issues.some(
    ({ code, input }) =>
      code === 'unrecognized_keys' || (code === 'invalid_value' && typeof input === 'string'),
  );
}
