import * as z from 'zod/mini';
import {
  completeRules,
  mapRows,
  PLAY_ROWS,
  SCORING_ROWS,
  type GivenRules,
  type Rules,
  type ValueSet,
} from '../engine';

/** Generous, so that a list that is merely too long gets its own error. */
const MAX_LIST_LENGTH = 200;

/** Checks the types alone. `checkRules` judges the limits, because it can name the reason. */
function schemaFor(set: ValueSet): z.ZodMiniType {
  switch (set.kind) {
    case 'on-off':
      return z.boolean();
    case 'one-of':
      return z.literal(set.options);
    case 'whole-number':
      return z.number();
    case 'list':
      return z.array(schemaFor(set.item)).check(z.maxLength(MAX_LIST_LENGTH));
    case 'record':
      return z.object(
        Object.fromEntries(Object.entries(set.fields).map(([name, field]) => [name, schemaFor(field)])),
      );
    case 'either':
      return z.union(set.sets.map(schemaFor));
  }
}

const playFields = mapRows(PLAY_ROWS, ({ values }) => schemaFor(values));
const scoringFields = mapRows(SCORING_ROWS, ({ values }) => schemaFor(values));

/** A rule that is left out gets its standard value. */
export const rulesSchema: z.ZodMiniType<Rules> = z.pipe(
  z.partial(z.object({ ...playFields, scoring: z.partial(z.object(scoringFields)) })),
  z.transform((given) => completeRules(given as GivenRules)),
);

const knownRulesSchema = z.object({
  rules: z.partial(z.strictObject({ ...playFields, scoring: z.partial(z.strictObject(scoringFields)) })),
});

/** Whether the `rules` of this unchecked JSON name a rule, or a choice for one, that only a later version can know. */
export function hasNewerRules(holder: unknown): boolean {
  // Every move comes through here, and a failed parse is slow.
  if (typeof holder !== 'object' || holder === null || !('rules' in holder)) return false;
  const issues = knownRulesSchema.safeParse(holder, { reportInput: true }).error?.issues ?? [];
  return issues.some(
    ({ code, input }) =>
      code === 'unrecognized_keys' || (code === 'invalid_value' && typeof input === 'string'),
  );
}
