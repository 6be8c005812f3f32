import * as z from 'zod/mini';
import { MODES } from '../engine';
import { FACES } from './faces';
import { PACES } from './pace';
import {
  botLevelSchema,
  cardSchema,
  carriedSheetSchema,
  faceSchema,
  gameIdSchema,
  idSchema,
  perPlayer,
  playerSchema,
  pointsSchema,
  rulesSchema,
  scorerActionSchema,
  textSchema,
} from './values';
import { wifiSchema } from './wifi';

/** The first message of every connection. Its shape never changes. */
export const helloSchema = z.object({
  type: z.literal('hello'),
  protocol: z.int(),
  /** A seat's token. Without one, the connection sees what the public sees. */
  token: z.optional(idSchema),
  /** The host's secret, which gives the right to manage the table and shows no cards. */
  secret: z.optional(idSchema),
  /** A private table's code. */
  code: z.optional(textSchema),
});
export type Hello = z.infer<typeof helloSchema>;

const player = idSchema;
const prompt = idSchema;
const name = textSchema;

const anyoneRequests = [
  z.object({ type: z.literal('ping') }),
  /** `token` is 128 random bits that the device has kept, and proposes as its seat's token. */
  z.object({
    type: z.literal('join'),
    name,
    face: faceSchema,
    token: z.optional(z.string().check(z.regex(/^[0-9a-f]{32}$/))),
  }),
  /**
   * Asks the host for an existing seat. A newcomer gives a `name`, which the seat then takes.
   * With no `player`, they ask to join a dealt game with a seat and a column of their own.
   * With `scorer` as well, they ask to keep the score pad without playing.
   */
  z.object({
    type: z.literal('claim'),
    player: z.nullable(player),
    name: z.optional(name),
    face: faceSchema,
    scorer: z.optional(z.boolean()),
    /** Only borrows the seat of a `player` who is away. Their own device takes it back. */
    loan: z.optional(z.boolean()),
    /** The token of a seat that this device already holds. */
    beside: z.optional(idSchema),
  }),
  z.object({ type: z.literal('cancel-claim') }),
  /** Gives back a borrowed seat, which is then away. */
  z.object({ type: z.literal('end-loan') }),
  z.object({ type: z.literal('rename'), name }),
  /** One's own, or for a manager that of any `player`. */
  z.object({ type: z.literal('set-face'), face: z.enum(FACES), player: z.optional(player) }),
  z.object({ type: z.literal('leave') }),
  /** From the next deal, which after a game's last is the next game's first. For oneself, or for a manager any `player`. */
  z.object({ type: z.literal('sit-out'), player, on: z.boolean() }),
  z.object({ type: z.literal('bid'), prompt, bid: z.number() }),
  /** A forehead card is played without naming it. */
  z.object({ type: z.literal('play'), prompt, card: z.optional(cardSchema) }),
  /** `play` is the id of the snapshot's `takeBack`, or of `manage.takeBack`. */
  z.object({ type: z.literal('take-back'), play: idSchema }),
  z.object({ type: z.literal('hint'), prompt }),
  /** The finished rounds of the game at the table, with all hands open. */
  z.object({ type: z.literal('rounds') }),
  /** Starts the review of the finished rounds; ask again to follow its progress. */
  z.object({ type: z.literal('review') }),
  /** The latest game that is over, also when the next has begun. */
  z.object({ type: z.literal('last-game'), part: z.enum(['result', 'rounds', 'review']) }),
  /** The evening's and the series' standings, and the records that the game at the table broke. */
  z.object({ type: z.literal('holiday') }),
] as const;

const managerRequests = [
  z.object({
    type: z.literal('configure'),
    name: z.optional(name),
    mode: z.optional(z.enum(MODES)),
    pace: z.optional(z.enum(PACES)),
    hints: z.optional(z.boolean()),
    takeBacks: z.optional(z.boolean()),
    private: z.optional(z.boolean()),
    /** One of `manage.addresses`, for the QR code. */
    address: z.optional(textSchema),
  }),
  /** Null forgets it. */
  z.object({ type: z.literal('set-wifi'), wifi: z.nullable(wifiSchema) }),
  z.object({
    type: z.literal('set-rules'),
    rules: rulesSchema,
    /** Which of the kept house rules these are, since two of them may be alike. */
    rulesName: z.optional(name),
    /** The host's next table starts with the rules from before. */
    thisTableOnly: z.optional(z.boolean()),
  }),
  z.object({ type: z.literal('save-house-rules'), name, rules: rulesSchema }),
  z.object({ type: z.literal('delete-house-rules'), name }),
  z.object({ type: z.literal('add-bot'), level: z.optional(botLevelSchema) }),
  z.object({ type: z.literal('set-bot-level'), player, level: botLevelSchema }),
  /** A name on the score pad, for a player with no device. */
  z.object({ type: z.literal('add-player'), name }),
  /** In a game that is over, the name changes only with `correct`. */
  z.object({ type: z.literal('rename-player'), player, name, correct: z.optional(z.boolean()) }),
  /** In a game the seat stays, and a bot takes it over. */
  z.object({ type: z.literal('remove-player'), player }),
  /** Everyone, clockwise. In a dealt game it counts from the next deal, and need not name those who sit out. */
  z.object({ type: z.literal('reorder'), players: perPlayer(player) }),
  /** Null draws the first dealer at random. */
  z.object({ type: z.literal('set-dealer'), player: z.nullable(player) }),
  z.object({ type: z.literal('give-controls'), player: z.nullable(player) }),
  z.object({ type: z.literal('allow-hints'), player, on: z.boolean() }),
  /** A latecomer gets the place `seat` in the seating, or else the last, and starts with `points`, or else none. */
  z.object({
    type: z.literal('answer-claim'),
    claim: idSchema,
    approve: z.boolean(),
    seat: z.optional(playerSchema),
    points: z.optional(pointsSchema),
  }),
  /** For a player of a dealt game who was not dealt the first round. */
  z.object({ type: z.literal('set-starting-points'), player, points: pointsSchema }),
  /** With dealt cards, the players in `sitOut` keep their chairs and begin the game sitting out. */
  z.object({ type: z.literal('start'), sitOut: z.optional(perPlayer(player)) }),
  /** Anyone who has a seat may send this too. */
  z.object({ type: z.literal('pause'), paused: z.boolean() }),
  /** Cuts the hold between rounds short. */
  z.object({ type: z.literal('skip') }),
  z.object({ type: z.literal('stand-in'), player, on: z.boolean() }),
  z.object({ type: z.literal('redeal') }),
  z.object({ type: z.literal('end-game') }),
  /** Those who sit out go on doing so, and so do the players in `sitOut`. */
  z.object({ type: z.literal('rematch'), sitOut: z.optional(perPlayer(player)) }),
  z.object({ type: z.literal('to-lobby') }),
  /** With a `revision`, the action is refused if the pad has changed since, so a resend is harmless. */
  z.object({ type: z.literal('pad'), action: scorerActionSchema, revision: z.optional(z.int()) }),
] as const;

const hostRequests = [
  /** Continues an unfinished game from the cabin book. */
  z.object({ type: z.literal('resume'), game: gameIdSchema }),
  /** Starts a game that takes over the finished rounds of one whose host is gone. */
  z.object({
    type: z.literal('carry-over'),
    mode: z.enum(MODES),
    rules: rulesSchema,
    rulesName: z.optional(name),
    /** With `left`, the rounds so far are those of a person, for whom the bot plays on. */
    players: perPlayer(
      z.object({ name, bot: z.nullable(botLevelSchema), face: faceSchema, left: z.optional(z.boolean()) }),
    ),
    /** Who deals the next round. */
    dealer: playerSchema,
    sheet: carriedSheetSchema,
  }),
] as const;

/** What every request has on the wire, beside its own fields. */
export const envelopeSchema = z.object({
  /** The reply repeats it. */
  id: z.int(),
});

export const requestSchema = z.discriminatedUnion('type', [
  ...anyoneRequests,
  ...managerRequests,
  ...hostRequests,
]);

export type AnyoneRequest = z.infer<(typeof anyoneRequests)[number]>;
export type ManagerRequest = z.infer<(typeof managerRequests)[number]>;
export type HostRequest = z.infer<(typeof hostRequests)[number]>;
export type Request = AnyoneRequest | ManagerRequest | HostRequest;
export type RequestOf<Type extends Request['type']> = Extract<Request, { type: Type }>;

const MANAGER_TYPES = new Set<string>(managerRequests.flatMap(({ shape }) => shape.type.def.values));
const HOST_TYPES = new Set<string>(hostRequests.flatMap(({ shape }) => shape.type.def.values));

export function isManagerRequest(request: Request): request is ManagerRequest {
  return MANAGER_TYPES.has(request.type);
}

export function isHostRequest(request: Request): request is HostRequest {
  return HOST_TYPES.has(request.type);
}
