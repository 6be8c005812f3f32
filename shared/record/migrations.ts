// Reads what was saved in an earlier format with the meaning that it had then.
import * as z from 'zod/mini';
import { range, type Pad } from '../engine';
import { isRecordFinished, type GameEvent, type GameRecord } from './record';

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

/** Before format 3, a correction never moved the dealer, and undoing a score lost the next round's sealed bids. */
function padEventFromVersion2(event: GameEvent, { rules, round, results, lastStep }: Pad): GameEvent {
  if (event.type === 'undo' && lastStep?.type === 'score' && round?.sealed.some((bid) => bid !== null)) {
    return { ...event, dropsSeals: true };
  }
  const isCount = (event.type === 'bid' || event.type === 'tricks') && 'round' in event;
  const decidesDealer = isCount && rules.nextDealer !== 'clockwise' && event.round === results.length - 1;
  return decidesDealer ? { ...event, keepsDealer: true } : event;
}

/**
 * Formats 1 and 2 did not mark a hand-over, but it shows: a bot's column got a person of another name, or in format 2
 * the name and the animal changed at once. An export gathered all renames after the last round, so those prove nothing.
 */
export function eventFromVersion2(event: GameEvent, before: GameRecord): GameEvent {
  if (event.type !== 'rename' && before.mode === 'pad') return padEventFromVersion2(event, before.game);
  if (event.type !== 'rename' || event.bot || isRecordFinished(before)) return event;
  const old = before.players[event.player];
  const hasNewFace = event.face !== undefined && event.face !== old?.face;
  return event.name !== old?.name && (old?.bot || hasNewFace) ? { ...event, newPerson: true } : event;
}
