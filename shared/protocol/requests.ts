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
  otherHoldersSchema,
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
  /**
   * A seat's token. Without one, the connection sees what the public sees. An older connection to the seat is
   * closed with `replaced`.
   */
  token: z.optional(idSchema),
  /** The host's secret, which gives the right to manage the table and shows no cards. */
  secret: z.optional(idSchema),
  /** A private table's code. A known token or secret needs none. */
  code: z.optional(textSchema),
});
export type Hello = z.infer<typeof helloSchema>;

const player = idSchema;
const prompt = idSchema;
const name = textSchema;

const anyoneRequests = [
  /** Does nothing. A browser cannot see the WebSocket's pings, and notices a dead connection by this. */
  z.object({ type: z.literal('ping') }),
  /**
   * Takes a free seat in the lobby. The name must differ from the others in more than case, spaces, Unicode
   * form and letters of the same shape. Without a `face`, the name picks a free one. `token` proposes the
   * seat's token, as 32 random hex digits: put it in later hellos, and a lost reply costs nothing.
   */
  z.object({
    type: z.literal('join'),
    name,
    face: faceSchema,
    token: z.optional(z.string().check(z.regex(/^[0-9a-f]{32}$/))),
  }),
  /**
   * Asks a manager for the seat of `player`, as a newcomer if `name` is given. The host gets an unconnected
   * seat at once. A `name` with a null `player` asks to join a dealt game with a new column, and is dropped
   * when the last round is dealt. With `scorer` as well, it asks to keep the score pad with no seat: a yes
   * gives the controls, and a `seated` message whose token holds them.
   */
  z.object({
    type: z.literal('claim'),
    player: z.nullable(player),
    name: z.optional(name),
    face: faceSchema,
    scorer: z.optional(z.boolean()),
    /** Only borrows the seat of a `player` who is away. Their own device takes it back. */
    loan: z.optional(z.boolean()),
    /** The token of a seat that this device already holds. If that has the controls, an unconnected seat needs no yes. */
    beside: z.optional(idSchema),
  }),
  z.object({ type: z.literal('cancel-claim') }),
  /** Gives back a borrowed seat, which is then away. */
  z.object({ type: z.literal('end-loan') }),
  z.object({ type: z.literal('rename'), name }),
  /** One's own, or for a manager that of any `player`. Two players may have the same. */
  z.object({ type: z.literal('set-face'), face: z.enum(FACES), player: z.optional(player) }),
  /**
   * Gives up the seat. In a game a bot plays it on. If only bots would be left in a game that people began, it
   * is put aside instead.
   */
  z.object({ type: z.literal('leave') }),
  /**
   * Sits out a dealt game, or comes back to the same chair. From the next deal, which after a game's last is
   * the next game's first. For oneself, or for a manager any `player`. Anyone seated may switch it on for a
   * player who is away.
   */
  z.object({ type: z.literal('sit-out'), player, on: z.boolean() }),
  /** Bids, changes a sealed bid, or makes a forced change. */
  z.object({ type: z.literal('bid'), prompt, bid: z.number() }),
  /** A forehead card is played without naming it. */
  z.object({ type: z.literal('play'), prompt, card: z.optional(cardSchema) }),
  /** `play` is the id of the snapshot's `takeBack`, or of `manage.takeBack`. */
  z.object({ type: z.literal('take-back'), play: idSchema }),
  z.object({ type: z.literal('hint'), prompt }),
  /** The finished rounds of the game at the table, with all hands open. */
  z.object({ type: z.literal('rounds') }),
  /** Starts the review of the finished rounds. Ask again until the result's `players` is not null. */
  z.object({ type: z.literal('review') }),
  /**
   * About the snapshot's `lastGame`, also when another game has begun. `rounds` and `review` give what those
   * requests give, for the seat that the asker had.
   */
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
  /**
   * The name has 1–32 bytes, and the password 8–64, or none for an open network. Spaces at the ends are
   * dropped. Null forgets it.
   */
  z.object({ type: z.literal('set-wifi'), wifi: z.nullable(wifiSchema) }),
  /** Only in the lobby. */
  z.object({
    type: z.literal('set-rules'),
    rules: rulesSchema,
    /** Which of the kept house rules these are, since two of them may be alike. */
    rulesName: z.optional(name),
    /** The host's next table starts with the rules from before. */
    thisTableOnly: z.optional(z.boolean()),
  }),
  /** Replaces those of the same name. The name of a ready-made game or a variant gives `name-taken`. */
  z.object({ type: z.literal('save-house-rules'), name, rules: rulesSchema }),
  z.object({ type: z.literal('delete-house-rules'), name }),
  /** The level is `normal` unless given. */
  z.object({ type: z.literal('add-bot'), level: z.optional(botLevelSchema) }),
  z.object({ type: z.literal('set-bot-level'), player, level: botLevelSchema }),
  /** A name on the score pad, for a player with no device. */
  z.object({ type: z.literal('add-player'), name }),
  /** In a game that is over, the name changes only with `correct`. */
  z.object({ type: z.literal('rename-player'), player, name, correct: z.optional(z.boolean()) }),
  /** As that player's `leave`. */
  z.object({ type: z.literal('remove-player'), player }),
  /** Everyone, clockwise. In a dealt game it counts from the next deal, and need not name those who sit out. */
  z.object({ type: z.literal('reorder'), players: perPlayer(player) }),
  /** Null draws the first dealer at random. */
  z.object({ type: z.literal('set-dealer'), player: z.nullable(player) }),
  /** Makes that player a manager, also through a game that they sit out. Null takes the controls back. */
  z.object({ type: z.literal('give-controls'), player: z.nullable(player) }),
  /** Hints for that person, whatever the table's `hints` says. They follow the person to another seat or device. */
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
  /** A bot plays until the player moves, or sends this with `on: false`. Anyone seated may switch it on for a player who is away. */
  z.object({ type: z.literal('stand-in'), player, on: z.boolean() }),
  z.object({ type: z.literal('redeal') }),
  /** After the last trick, this skips the holds and shows the result. */
  z.object({ type: z.literal('end-game') }),
  /** Those who sit out go on doing so, and so do the players in `sitOut`. */
  z.object({ type: z.literal('rematch'), sitOut: z.optional(perPlayer(player)) }),
  z.object({ type: z.literal('to-lobby') }),
  /**
   * Writes on the score pad. With a `revision`, only if that is still the snapshot's `padRevision`. A resend
   * is accepted, and counts once.
   */
  z.object({ type: z.literal('pad'), action: scorerActionSchema, revision: z.optional(z.int()) }),
] as const;

const hostRequests = [
  /**
   * Continues a game from the cabin book. The tokens of the last ten games still hold, and a player at the
   * table whose name is in it claims that seat. A finished pad opens for correction: nobody claims, and
   * `to-lobby` brings back the seats from before. Any manager may send this for a game in its
   * `manage.setAside`.
   */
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
    /** The rounds of the sheet that are not those of `players`, as the snapshot's `result` has them. */
    otherHolders: z.optional(otherHoldersSchema),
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
