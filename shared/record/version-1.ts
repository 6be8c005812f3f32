// Reads what was saved in format 1 with the meaning that it had then.
import * as z from 'zod/mini';
import { range } from '../engine';

/** The rules that format 1 knew. It ignored any other field, so parsing with this drops those. */
const rulesSchema = z.partial(
  z.object({
    ladder: z.enum(['up-down', 'down-up', 'up', 'down']),
    peak: z.union([z.number(), z.literal('whole-deck')]),
    repeatTurn: z.boolean(),
    trump: z.enum(['fixed', 'drawn', 'drawn-picture-none']),
    twosAsMarkers: z.boolean(),
    forehead: z.boolean(),
    bidding: z.enum(['together', 'in-turn']),
    hook: z.enum(['left-of-dealer', 'dealer', 'none']),
    hookOneCard: z.boolean(),
    firstLead: z.enum(['left-of-dealer', 'highest-bid']),
    scoring: z.partial(
      z.object({
        base: z.number(),
        perTrick: z.number(),
        squared: z.boolean(),
        zeroBid: z.number(),
        miss: z.enum(['nothing', 'tricks', 'per-trick-off', 'growing']),
        penalty: z.number(),
        streakPenalty: z.boolean(),
      }),
    ),
  }),
);

const holderSchema = z.looseObject({ rules: rulesSchema });

/** An unchecked object with only those `rules` that format 1 knew. Null if it would have refused them. */
export function withVersion1Rules(holder: unknown): unknown {
  return holderSchema.safeParse(holder).data ?? null;
}

const carriedDealSchema = z.looseObject({
  mode: z.literal('cards'),
  players: z.array(z.unknown()),
  carried: z.looseObject({}),
});

/** Format 1 dealt everyone in, whatever the seating of a carried sheet said. */
export function headerFromVersion1(json: unknown): unknown {
  const header = withVersion1Rules(json);
  const { data } = carriedDealSchema.safeParse(header);
  return data ? { ...data, carried: { ...data.carried, seating: range(data.players.length) } } : header;
}
