import * as z from 'zod/mini';
import { MODES, type Action, type PadAction } from '../engine';
import {
  botLevelSchema,
  cardSchema,
  carriedSheetSchema,
  faceSchema,
  gameIdSchema,
  handSchema,
  otherHoldersSchema,
  perPlayer,
  playerSchema,
  pointsSchema,
  rulesSchema,
  scorerActionSchema,
  textSchema,
} from '../protocol/values';

export const FORMAT = 'bondebridge';
export const FORMAT_VERSION = 3;

/** Read in any spelling of ISO 8601 that other programs write, and kept in UTC. With no zone, it is local time. */
const timeSchema = z.pipe(
  z.pipe(
    z.pipe(
      z.string(),
      z.transform((text) =>
        text
          .trim()
          .toUpperCase()
          .replace(' ', 'T')
          .replace(/ ?UTC$/, 'Z')
          .replace(
            /(:[\d.]+) ?([+-]\d\d):?(\d\d)?$/,
            (_, time: string, hours: string, minutes = '00') => `${time}${hours}:${minutes}`,
          ),
      ),
    ),
    z.iso.datetime({ offset: true, local: true }),
  ),
  // eslint-disable-next-line no-restricted-globals -- This converts a given time, and does not read the clock.
  z.transform((time) => (time.endsWith('Z') ? time : new Date(time).toISOString())),
);

const playerFields = { name: textSchema, bot: z.nullable(botLevelSchema), face: faceSchema };

/** The first line of a saved game. */
export const headerSchema = z.object({
  format: z.literal(FORMAT),
  /** An earlier version is migrated as it is read, and is written as this one if the game goes on. */
  version: z.pipe(
    z.literal([1, 2, FORMAT_VERSION]),
    z.transform((): typeof FORMAT_VERSION => FORMAT_VERSION),
  ),
  id: gameIdSchema,
  startedAt: timeSchema,
  /** Empty when the game has no name. */
  title: textSchema,
  mode: z.enum(MODES),
  rules: rulesSchema,
  /** What the house called these rules when the game began. */
  rulesName: z.optional(textSchema),
  players: perPlayer(z.object({ ...playerFields, look: z.optional(playerSchema) })),
  /** Who deals the first round that is not carried over. */
  dealer: playerSchema,
  carried: z.nullable(carriedSheetSchema),
  /** Who was dealt those of the carried rounds that do not belong to `players`. */
  otherHolders: z.optional(otherHoldersSchema),
  /** The columns that begin a dealt game sitting out. */
  sittingOut: z.optional(perPlayer(playerSchema)),
  /** In an export, the game's note and the name of its series. */
  note: z.optional(textSchema),
  series: z.optional(textSchema),
});

export type Header = z.infer<typeof headerSchema>;
/** What a game's file says of the player of one column. */
export type RecordedPlayer = Header['players'][number];

/** A column got a new name or face, or passed to a bot or back. With `newPerson`, somebody else took it over. */
const renameSchema = z.object({
  type: z.literal('rename'),
  player: playerSchema,
  ...playerFields,
  newPerson: z.optional(z.literal(true)),
  /** Corrects this name of someone who had the column earlier, and leaves the present holder as they are. */
  earlierName: z.optional(textSchema),
});
export type Rename = z.infer<typeof renameSchema>;

/** On a bid or a card that a bot chose for a person who was away. */
export interface StandInMark {
  readonly standIn?: true;
}
const standIn = z.optional(z.literal(true));

/** On a take-back that whoever runs the table asked for, and not the card's player. */
export interface ManagerMark {
  readonly byManager?: true;
}
const byManager = z.optional(z.literal(true));

/** On an event that scores a round or ends the game early: when that was. */
export interface TimeMark {
  readonly at?: string;
}
const at = z.optional(timeSchema);

/** An arrival at a dealt game also says who came. */
type Named<Event> = Event extends { type: 'arrive' } ? Event & Omit<RecordedPlayer, 'bot'> : Event;

export type CardsEvent = (Named<Action> & StandInMark & ManagerMark & TimeMark) | Rename;

export const cardsEventSchema: z.ZodMiniType<CardsEvent> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('deal'), hands: perPlayer(handSchema), turned: z.nullable(cardSchema) }),
  z.object({ type: z.literal('bid'), seat: playerSchema, bid: z.number(), standIn }),
  z.object({ type: z.literal('play'), seat: playerSchema, card: cardSchema, standIn, at }),
  z.object({ type: z.literal('take-back'), seat: playerSchema, card: cardSchema, byManager }),
  z.object({ type: z.literal('reveal') }),
  z.object({
    type: z.literal('arrive'),
    name: textSchema,
    face: faceSchema,
    look: z.optional(playerSchema),
    seat: playerSchema,
    points: pointsSchema,
  }),
  z.object({ type: z.literal('reseat'), seating: perPlayer(playerSchema), dealer: z.optional(playerSchema) }),
  z.object({ type: z.literal('starting-points'), player: playerSchema, points: pointsSchema }),
  z.object({ type: z.literal('end'), at }),
  renameSchema,
]);

export type PadEvent = (PadAction & TimeMark) | Rename;

const flag = z.optional(z.literal(true));

export const padEventSchema: z.ZodMiniType<PadEvent> = z.union([
  z.intersection(scorerActionSchema, z.object({ at, keepsDealer: flag, dropsSeals: flag })),
  z.object({ type: z.literal('seal'), player: playerSchema, bid: z.number() }),
  z.object({ type: z.literal('reveal') }),
  z.object({ type: z.literal('end'), at }),
  renameSchema,
]);
