import * as z from 'zod/mini';
import { MAX_PAD_COLUMNS, MODES, STANDARD_RULES, type RoundResult } from '../engine';
import { houseRulesSchema, MAX_HOUSE_RULES, PACES } from '../protocol';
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
import { isRecordFinished, type GameRecord } from '../record';

const playerSchema = z.object({
  id: idSchema,
  name: textSchema,
  kind: z.enum(['human', 'bot', 'guest']),
  level: z.nullable(botLevelSchema),
  look: wholeNumber(0, MAX_PAD_COLUMNS - 1),
  face: faceSchema,
  /** Null for a seat that no device holds. */
  token: z.nullable(idSchema),
  standIn: z.boolean(),
  /** A bot has the seat, under the name of the person who gave it up. */
  left: z._default(z.boolean(), false),
  /** Sat down after the game was over, and has no part in it. */
  isNewcomer: z._default(z.boolean(), false),
});

/** Enough for an evening's detours, such as a game alone or a correction to an old pad. */
const MAX_SET_ASIDE = 10;

/** All that a table remembers across a restart, apart from the game itself. */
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
  /** The tokens of those who may have hints even when the table may not. */
  hintsFor: z._default(z.array(idSchema), []),
  takeBacks: z._default(z.boolean(), true),
  code: z.nullable(textSchema),
  /** The address that the host picked for the QR code. */
  address: z.nullable(textSchema),
  wifi: z._default(z.nullable(wifiSchema), null),
  /** Who sits here now, in the same order as the game's players. Who played a finished game is in its record. */
  players: perPlayer(playerSchema),
  firstDealer: z.nullable(idSchema),
  /** Who has been handed the controls. They keep them through a game in which they have no seat. */
  controls: z._default(z.nullable(z.object({ name: textSchema, token: idSchema })), null),
  paused: z.boolean(),
  gameId: z.nullable(gameIdSchema),
  /** The seats and choices that wait while an old score pad is corrected. */
  waitingLobby: z._default(
    z.nullable(
      z.object({
        players: perPlayer(playerSchema),
        mode: z.enum(MODES),
        rules: rulesSchema,
        firstDealer: z.nullable(idSchema),
      }),
    ),
    null,
  ),
  /** Who sat where in the games that were last at the table, so that one can go on with the same devices. */
  setAside: listOf(
    z.object({
      gameId: gameIdSchema,
      players: perPlayer(playerSchema),
      code: z.nullable(textSchema),
      isOver: z._default(z.boolean(), false),
      /** Has rounds that can be replayed and reviewed. */
      hasCards: z._default(z.boolean(), false),
      /** Null where the game could not be read when it was set aside. */
      roundsDone: z._default(z.nullable(z.int()), null),
    }),
    MAX_SET_ASIDE,
  ),
});

export type TableState = Readonly<z.infer<typeof tableStateSchema>>;
export type Player = Readonly<z.infer<typeof playerSchema>>;

export function resultsOf(record: GameRecord): readonly RoundResult[] {
  return record.game.results;
}

export function hasPlayedCards(record: GameRecord): boolean {
  return record.mode === 'cards' && record.game.results.some(({ carried }) => !carried);
}

/** The games set aside, once the one at the table has joined them. */
export function setGameAside(
  { gameId, players, code, setAside }: TableState,
  record: GameRecord | null = null,
): TableState['setAside'] {
  if (gameId === null) return setAside;
  const others = setAside.filter((game) => game.gameId !== gameId);
  const isOver = record !== null && isRecordFinished(record);
  const roundsDone = record && resultsOf(record).length;
  const hasCards = record !== null && hasPlayedCards(record);
  return [{ gameId, players, code, isOver, hasCards, roundsDone }, ...others].slice(0, MAX_SET_ASIDE);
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
    hintsFor: last?.hintsFor ?? [],
    takeBacks: last?.takeBacks ?? true,
    code: null,
    address: last?.address ?? null,
    wifi: last?.wifi ?? null,
    players: [],
    firstDealer: null,
    controls: null,
    paused: false,
    gameId: null,
    waitingLobby: null,
    setAside: last ? setGameAside(last, lastGame) : [],
  };
}
