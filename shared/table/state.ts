// What a table remembers across a restart, apart from the game itself. It is saved as table.json.
import * as z from 'zod/mini';
import { MAX_PAD_COLUMNS, MODES, STANDARD_RULES } from '../engine';
import { houseRulesSchema, MAX_HOUSE_RULES, MAX_SEAT_MOVES, PACES, seatMoveSchema } from '../protocol';
import {
  botLevelSchema,
  faceSchema,
  gameIdSchema,
  idSchema,
  listOf,
  perPlayer,
  rulesSchema,
  textSchema,
  wholeNumber,
} from '../protocol/values';
import { wifiSchema } from '../protocol/wifi';
import { asDealt, isRecordFinished, type GameRecord } from '../record';

/** One human being. Seats, columns and the controls point to the `id`. */
const personSchema = z.object({
  id: idSchema,
  name: textSchema,
  face: faceSchema,
  /** Proves who they are. Null while they have no device. */
  token: z.nullable(idSchema),
  /** Proves the same on a borrowed device, until their own is back. */
  loanToken: z.optional(idSchema),
  /** May ask for hints, whatever the table's setting. */
  hints: z.boolean(),
});

/** A place at the table. With both a `person` and a `bot`, the bot plays on for someone who left. */
const seatSchema = z.object({
  /** The player's id on the wire. It stays with the seat when that changes hands. */
  id: idSchema,
  /** Numbers the seat's colour. */
  look: wholeNumber(0, MAX_PAD_COLUMNS - 1),
  person: z.nullable(idSchema),
  bot: z.nullable(z.object({ name: textSchema, face: faceSchema, level: botLevelSchema })),
  /** A bot moves for the person until they are back. */
  standIn: z.boolean(),
  /** What the player has said since the game's last deal. Otherwise they go on as they were in the game. */
  playsNextGame: z.optional(z.boolean()),
});

/** A game that was at the table lately, so that its players can go on with it or look back on it. */
const pastGameSchema = z.object({
  gameId: gameIdSchema,
  /** Each with its seat's id and look, and the name that the game has for it. */
  columns: perPlayer(
    z.extend(z.pick(seatSchema, { id: true, look: true, person: true }), {
      name: textSchema,
      standIn: z.optional(z.boolean()),
    }),
  ),
  code: z.nullable(textSchema),
  isOver: z.boolean(),
  /** Has rounds that can be replayed and reviewed. */
  hasCards: z.boolean(),
  /** Null where the game could not be read when it left the table. */
  roundsDone: z.nullable(z.int()),
});

const savedMoveSchema = z.object({
  number: z.int(),
  /** The tokens that lost the seat, so that a device which slept through the move is told when it wakes. */
  losers: listOf(idSchema, 2),
  move: z.omit(seatMoveSchema, { id: true, wasYours: true }),
});

/** Enough for an evening's detours, such as a game alone or a correction to an old pad. */
const MAX_PAST_GAMES = 10;

export const tableStateSchema = z.object({
  id: idSchema,
  name: textSchema,
  mode: z.enum(MODES),
  rules: rulesSchema,
  /** What the next table starts with, when `rules` were set for this one only. */
  usualRules: z._default(z.nullable(rulesSchema), null),
  houseRules: listOf(houseRulesSchema, MAX_HOUSE_RULES),
  /** The house rules that were last chosen by name, or came with a game. */
  namedRules: z._default(z.nullable(houseRulesSchema), null),
  pace: z.enum(PACES),
  hints: z.boolean(),
  takeBacks: z._default(z.boolean(), true),
  code: z.nullable(textSchema),
  /** The address that the host picked for the QR code. */
  address: z.nullable(textSchema),
  wifi: z._default(z.nullable(wifiSchema), null),
  /** The roster: everyone whom anything below points to. */
  people: z.readonly(z.array(personSchema)),
  /** Clockwise in the lobby, and by column of the sheet in a game. */
  seats: perPlayer(seatSchema),
  /** The person of each column in the game at the table. Once that is over, somebody else may have the seat. */
  columns: perPlayer(z.nullable(idSchema)),
  /** The person who has been handed the controls. They need no seat. */
  controller: z.nullable(idSchema),
  /** A seat's id. Null draws at random. */
  firstDealer: z.nullable(idSchema),
  paused: z.boolean(),
  gameId: z.nullable(gameIdSchema),
  /** The seats and choices that wait while an old score pad is corrected. */
  waitingLobby: z.nullable(
    z.object({
      seats: perPlayer(seatSchema),
      mode: z.enum(MODES),
      rules: rulesSchema,
      firstDealer: z.nullable(idSchema),
    }),
  ),
  /** The latest first. */
  pastGames: listOf(pastGameSchema, MAX_PAST_GAMES),
  /** The latest last. */
  seatMoves: z.optional(listOf(savedMoveSchema, MAX_SEAT_MOVES)),
});

export type TableState = Readonly<z.infer<typeof tableStateSchema>>;
export type Person = Readonly<z.infer<typeof personSchema>>;
export type TableSeat = Readonly<z.infer<typeof seatSchema>>;
export type SavedMove = Readonly<z.infer<typeof savedMoveSchema>>;
export type PastGame = Readonly<z.infer<typeof pastGameSchema>>;

export function hasPlayedCards(record: GameRecord): boolean {
  return asDealt(record)?.game.results.some(({ carried }) => !carried) ?? false;
}

/** The past games, once the one at the table has joined them. `record` is null if its file could not be read. */
export function pastGamesAfter(state: TableState, record: GameRecord | null): readonly PastGame[] {
  const { gameId, seats, people, code, pastGames } = state;
  if (gameId === null) return pastGames;
  const columns = seats.map(({ id, look, bot, standIn }, column) => {
    const person = state.columns[column] ?? null;
    const named = record?.players[column] ?? people.find((each) => each.id === person) ?? bot;
    return { id, look, person, standIn, name: named?.name ?? '' };
  });
  const game = {
    gameId,
    columns,
    code,
    isOver: record !== null && isRecordFinished(record),
    hasCards: record !== null && hasPlayedCards(record),
    roundsDone: record && record.game.results.length,
  };
  return [game, ...pastGames.filter((other) => other.gameId !== gameId)].slice(0, MAX_PAST_GAMES);
}

/** An empty table, which keeps the choices made at the last one. `lastGame` is the game that was on that. */
export function newTableState(
  id: string,
  last: TableState | null,
  lastGame: GameRecord | null = null,
): TableState {
  return {
    id,
    name: last?.name ?? '',
    mode: 'cards',
    rules: last?.usualRules ?? last?.rules ?? STANDARD_RULES,
    usualRules: null,
    houseRules: last?.houseRules ?? [],
    namedRules: last?.namedRules ?? null,
    pace: last?.pace ?? 'normal',
    hints: last?.hints ?? false,
    takeBacks: last?.takeBacks ?? true,
    code: null,
    address: last?.address ?? null,
    wifi: last?.wifi ?? null,
    people: last?.people ?? [],
    seats: [],
    columns: [],
    controller: null,
    firstDealer: null,
    paused: false,
    gameId: null,
    waitingLobby: null,
    pastGames: last ? pastGamesAfter(last, lastGame) : [],
  };
}
