import * as z from 'zod/mini';
import { isConsistent } from './consistency';
import { CLOSE_CODES, ERROR_CODES, type ByeReason } from './errors';
import { seatMoveSchema, snapshotSchema, STAGES } from './snapshot';
import { idSchema, listOf, openEnum, perPlayer, textSchema } from './values';

const replySchema = z.object({
  type: z.literal('reply'),
  /** Null when the message had no readable id. */
  id: z.nullable(z.int()),
  /** Null when the request was carried out. The snapshot that shows it comes first. */
  error: z.nullable(openEnum(ERROR_CODES, 'host-error')),
  /** For the questions, such as `hint` and `review`. Each has a schema of its own. */
  result: z.optional(z.unknown()),
});

const hostMessageSchema = z.discriminatedUnion('type', [
  /** Answers a hello, and is followed by a snapshot. Its shape never changes. */
  z.object({ type: z.literal('welcome'), protocol: z.int() }),
  /** This connection got a seat. The token to send in later hellos. */
  z.object({ type: z.literal('seated'), token: idSchema }),
  /** Comes just before the host hangs up. */
  z.object({
    type: z.literal('bye'),
    // After `table-closed` a client keeps trying, which is the safe answer to a reason that it does not know.
    reason: openEnum(Object.keys(CLOSE_CODES) as ByeReason[], 'table-closed'),
    /** With `wrong-protocol`, those that the host speaks. */
    protocols: z.optional(listOf(z.int(), 100)),
    /** With `too-many-guesses`, when to try again. */
    retryAfterMs: z.optional(z.int()),
    /** With `replaced`, where the seat went to another device. */
    seatMove: z.optional(seatMoveSchema),
  }),
  replySchema,
  snapshotSchema,
]);

export type Reply = z.infer<typeof replySchema>;
export type HostMessage = z.infer<typeof hostMessageSchema>;

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const KNOWN_TYPES: Readonly<Record<HostMessage['type'], true>> = {
  welcome: true,
  seated: true,
  bye: true,
  reply: true,
  snapshot: true,
};
const laterMessageSchema = z.object({
  type: z.string().check(z.refine((type) => !Object.hasOwn(KNOWN_TYPES, type))),
});

export type ReadMessage = HostMessage | { readonly type: 'unknown' } | null;

export function parseHostMessage(text: string): ReadMessage {
  return checkHostMessage(parseJson(text));
}

/** Null for anything that a sound host would not send. A type that a later version has added is `unknown`. */
export function checkHostMessage(json: unknown): ReadMessage {
  if (laterMessageSchema.safeParse(json).success) return { type: 'unknown' };
  const { data: message } = hostMessageSchema.safeParse(json);
  return !message || (message.type === 'snapshot' && !isConsistent(message)) ? null : message;
}

/** `GET /info`. */
export const infoSchema = z.object({
  app: z.literal('bondebridge'),
  protocols: listOf(z.int(), 100),
  id: idSchema,
  name: textSchema,
  private: z.boolean(),
  /** A private table leaves out this field and the next two. */
  stage: z.optional(openEnum(STAGES, 'playing')),
  mode: z.optional(openEnum(['cards', 'pad'], 'cards')),
  players: z.optional(perPlayer(textSchema)),
});

export type Info = z.infer<typeof infoSchema>;

/**
 * The plain http transport. `POST /poll` answers `{ session }`. `POST /poll/SESSION` sends one message.
 * `GET /poll/SESSION` waits up to a heartbeat, and answers with the messages since the last one.
 */
export const pollSessionSchema = z.object({ session: idSchema });
export const pollBatchSchema = z.object({ messages: z.array(z.string()) });
