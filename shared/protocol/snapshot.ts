import * as z from 'zod/mini';
import { FULL_DECK, MAX_PAD_COLUMNS, MODES, RULES_PROBLEMS } from '../engine';
import { resultSchema } from './holiday';
import { MAX_CONNECTIONS, MAX_HOUSE_RULES } from './limits';
import { HOLDS, PACES } from './pace';
import {
  BOT_LEVELS,
  cardSchema,
  faceSchema,
  gameIdSchema,
  idSchema,
  listOf,
  openEnum,
  perPlayer,
  playerSchema,
  rulesSchema,
  textSchema,
  wholeNumber,
  planSchema,
} from './values';
import { choiceSchema, gameViewSchema, padViewSchema } from './views';
import { wifiSchema } from './wifi';

export const STAGES = ['lobby', 'playing', 'finished'] as const;
export type Stage = (typeof STAGES)[number];

export const DISK_PROBLEMS = ['disk-full', 'disk-read-only', 'disk-error'] as const;
export type DiskProblem = (typeof DISK_PROBLEMS)[number];

/** Why a bid can no longer be made: too many tricks are taken, too few are left, or the scorer has marked a miss. */
const BUSTS = ['over', 'short', 'marked'] as const;
export type Bust = (typeof BUSTS)[number];

export const MOODS = ['calm', 'pleased', 'worried', 'beaten'] as const;
export type Mood = (typeof MOODS)[number];

const tableSchema = z.object({
  id: idSchema,
  /** Empty until the host names the table. */
  name: textSchema,
  mode: z.enum(MODES),
  /** Stays `playing` until the holds after the last trick are over. */
  stage: z.enum(STAGES),
  rules: rulesSchema,
  /** Set where they are house rules with a name. */
  rulesName: z.optional(textSchema),
  /** In the lobby, why the game cannot start with these rules and players. */
  rulesProblem: z.nullable(openEnum(RULES_PROBLEMS, null)),
  pace: openEnum(PACES, 'normal'),
  /** For everyone. One player may have them alone, by their own `hints`. */
  hints: z.boolean(),
  /** Whether a card that was played may be taken back. */
  takeBacks: z.boolean(),
  /** A private table's code; null for an open table. */
  code: z.nullable(textSchema),
  /** For the QR code. A private table's carries `?code=`. */
  joinUrl: z.string().check(z.regex(/^http:\/\/[^\s]{1,300}$/)),
  /** The network to join first. Null unless it was set since the last restart or change of address. */
  wifi: z.nullable(wifiSchema),
  /** `doubtful` when the host's only addresses look like those of virtual adapters. */
  network: openEnum(['up', 'doubtful', 'none'], 'up'),
  /** A player's id; null draws at random. */
  firstDealer: z.nullable(idSchema),
  /** The id of the player who has been handed the controls. */
  controller: z.nullable(idSchema),
  paused: z.nullable(openEnum(['host', ...DISK_PROBLEMS], 'host')),
  gameId: z.nullable(gameIdSchema),
  /** During a game, whether some screen without a seat shows the table to the room. */
  hasDisplay: z.boolean(),
  /** Who can say yes to a request: whoever has the controls, then the host, who has a `name` only when seated. */
  managers: z.optional(
    listOf(z.object({ name: z.nullable(textSchema), isHost: z.boolean(), away: z.boolean() }), 2),
  ),
});

const playerInfoSchema = z.object({
  id: idSchema,
  name: textSchema,
  /** A `guest` is a name on the score pad, with no device. */
  kind: openEnum(['human', 'bot', 'guest'], 'guest'),
  level: z.nullable(openEnum(BOT_LEVELS, 'normal')),
  /** Picks the player's colour. No two players have the same. */
  look: wholeNumber(0, MAX_PAD_COLUMNS - 1),
  face: faceSchema,
  away: z.boolean(),
  /** A bot plays this seat until its player returns. */
  standIn: z.boolean(),
  /** A bot has the seat, under the name of the person who gave it up. */
  left: z.optional(z.boolean()),
  /** Gets no cards in the next deal, of this game or else of the next. */
  sitsOut: z.optional(z.boolean()),
  /** If this player gives up the seat, the game is put aside, since only bots would be left. */
  isLastPerson: z.optional(z.boolean()),
  /** May ask for hints, whatever the table's setting. */
  hints: z.optional(z.boolean()),
  /** Away, and has no device that could come back, such as a name from a score pad. */
  noDevice: z.optional(z.boolean()),
  /** Plays on a borrowed device. */
  lent: z.optional(z.boolean()),
});

export const MAX_SEAT_MOVES = 20;

/** A seat went to another device: for good, on loan, or back from a loan. */
export const seatMoveSchema = z.object({
  id: idSchema,
  kind: openEnum(['moved', 'lent', 'returned'], 'moved'),
  /** Who had the seat. */
  name: textSchema,
  /** Set where somebody else took it over. */
  newName: z.optional(textSchema),
  /** Someone who already played on the device that it went to. */
  beside: z.optional(textSchema),
  /** Who said yes. Left out for a host with no seat, and for a return. */
  allowedBy: z.optional(textSchema),
  /** This viewer is the one that lost the seat. */
  wasYours: z.optional(z.boolean()),
});

export const houseRulesSchema = z.object({ name: textSchema, rules: rulesSchema });

export const FILE_CAUSES = [
  'not-a-game',
  'newer-version',
  'too-large',
  'damaged',
  'bad-rules',
  'illegal-move',
  'unreadable',
] as const;

/** A saved file that could not be opened. It is left untouched. */
const fileProblemSchema = z.object({
  file: textSchema,
  cause: openEnum(FILE_CAUSES, 'unreadable'),
  line: z.nullable(z.int()),
  /** The error code for `bad-rules` and `illegal-move`, and the field for `damaged`. */
  detail: z.nullable(textSchema),
});

const playFields = { seat: playerSchema, card: cardSchema };

/** A card that can go back. `id` names this one playing of it. */
const takeBackOfferSchema = z.object({ id: idSchema, ...playFields });

const takenBackSchema = z.object({
  ...takeBackOfferSchema.shape,
  /** The cards that went back with it, in the order played: bots', and those of the last trick. */
  later: listOf(z.object(playFields), FULL_DECK.length),
  byManager: z.boolean(),
});

const manageSchema = z.object({
  /** `name` is set when a newcomer asks for the seat. A latecomer, who asks for one more, has no `player`, and nor has a `scorer`. */
  claims: listOf(
    z.object({
      id: idSchema,
      player: z.nullable(idSchema),
      name: z.nullable(textSchema),
      scorer: z.optional(z.boolean()),
      loan: z.optional(z.boolean()),
      /** Someone who already plays on the device that asks. */
      beside: z.optional(textSchema),
    }),
    MAX_CONNECTIONS,
  ),
  /** The likeliest first. Empty with no network. */
  addresses: listOf(z.object({ address: textSchema, adapter: textSchema }), 100),
  houseRules: listOf(houseRulesSchema, MAX_HOUSE_RULES),
  /** How many screens would be asked for the code if the table were made private. */
  onlookers: z.optional(z.int()),
  /** Whether any other device has reached the table. */
  reached: z.boolean(),
  /** The host's operating system, for help with the network. */
  platform: openEnum(['windows', 'macos', 'linux'], 'linux'),
  fileProblems: listOf(fileProblemSchema, 100),
  /**
   * The unfinished games that this manager can continue, the last one first. For a phone, only games that it
   * has a seat in.
   */
  setAside: z.optional(
    listOf(
      z.object({
        game: gameIdSchema,
        players: perPlayer(textSchema),
        roundsDone: z.nullable(z.int()),
        private: z.boolean(),
      }),
      100,
    ),
  ),
  /** An old score pad is open for correction, and `to-lobby` brings back the seats from before. */
  lobbyWaits: z.optional(z.boolean()),
  /** The name of someone who has the controls, and no seat. */
  seatlessController: z.optional(textSchema),
  /** In the lobby, while nobody has the controls: the first player on a device other than the host's. */
  firstPhone: z.optional(idSchema),
  /** For the host alone: the saved Wi-Fi, while `table.wifi` is withheld. Sending it in `set-wifi` shows it again. */
  withheldWifi: z.optional(wifiSchema),
  /** The round's last card, whoever played it, while a manager can take it back. Offered during a pause too. */
  takeBack: z.optional(takeBackOfferSchema),
  /** Always empty. Protocol 2 promises the field. */
  outdated: perPlayer(idSchema),
});

/** Everything that one viewer may see. */
export const snapshotSchema = z.object({
  type: z.literal('snapshot'),
  table: tableSchema,
  /** Clockwise in the lobby, and by column of the sheet in a game. */
  players: perPlayer(playerInfoSchema),
  /** Once a game is over, `players` are those who played it, and these are who sit in their seats now. */
  seats: z.optional(perPlayer(playerInfoSchema)),
  you: z.object({
    /** An index into `players`. */
    player: z.nullable(playerSchema),
    /** An index into `seats`, for someone who sat down after the game was over. */
    nextSeat: z.optional(playerSchema),
    manages: z.boolean(),
    /** Holds the host's secret, as against having been handed the controls. */
    isHost: z.boolean(),
    /** The host never sends this. A page that holds several seats sets it for its screens. */
    sharesDevice: z.optional(z.boolean()),
    claim: z.nullable(
      z.object({
        player: z.nullable(idSchema),
        status: openEnum(['waiting', 'refused'], 'waiting'),
        loan: z.optional(z.boolean()),
        scorer: z.optional(z.boolean()),
      }),
    ),
  }),
  /**
   * Every round of the game, with those to come fitted to those now seated. In the lobby, those of the game
   * that would start now, or none.
   */
  plan: planSchema,
  /**
   * Whose bid or card the table waits for, as indexes into `players`. Nobody during a hold or a pause, or
   * while a round's last card waits for a take-back.
   */
  awaited: perPlayer(playerSchema),
  /**
   * For each player: null, `over` (too many tricks), `short` (too few are left) or `marked` (by the scorer).
   * Empty in the lobby.
   */
  bust: perPlayer(z.nullable(openEnum(BUSTS, 'over'))),
  /** How each player's face looks. Empty in the lobby. */
  moods: perPlayer(openEnum(MOODS, 'calm')),
  /** The dealt game. Its lists go by column of the sheet, from 0, and a seat is a column. */
  game: z.nullable(gameViewSchema),
  pad: z.nullable(padViewSchema),
  /** Left out in the lobby. */
  result: z.optional(resultSchema),
  /** Counts the score pad's changes. */
  padRevision: z.int(),
  /** What the table has stopped to show. */
  hold: z.nullable(openEnum(HOLDS, null)),
  /**
   * What this viewer may do now. Null when nobody is `awaited`. After a sealed bid comes a new `bid` prompt,
   * to change it.
   */
  prompt: z.nullable(z.object({ id: idSchema, choice: choiceSchema })),
  /** The last card that the viewer chose, while they can take it back. */
  takeBack: z.optional(takeBackOfferSchema),
  /** For everyone, from a take-back until the next card is played. */
  takenBack: z.optional(takenBackSchema),
  /** The latest ones, and any in which this viewer lost a seat. The oldest is first. */
  seatMoves: z.optional(listOf(seatMoveSchema, MAX_SEAT_MOVES)),
  /** Only for managers. */
  manage: z.nullable(manageSchema),
  /**
   * What `last-game` tells of: the finished game at the table, or else a seated player's own last one, or for
   * an onlooker the table's, unless that had another code. `hasCards` means that it has rounds and a review.
   */
  lastGame: z.optional(z.object({ id: gameIdSchema, hasCards: z.boolean() })),
  /** Ask `holiday` again when `revision`, the game or the stage changes. */
  book: z.optional(z.object({ revision: z.int(), hasSeries: z.boolean() })),
});

export type Snapshot = z.infer<typeof snapshotSchema>;
export type TableInfo = Snapshot['table'];
export type PlayerInfo = z.infer<typeof playerInfoSchema>;
export type SeatMove = z.infer<typeof seatMoveSchema>;
export type Prompt = NonNullable<Snapshot['prompt']>;
export type TakeBackOffer = z.infer<typeof takeBackOfferSchema>;
export type TakenBack = z.infer<typeof takenBackSchema>;
export type ManageInfo = z.infer<typeof manageSchema>;
export type HouseRules = z.infer<typeof houseRulesSchema>;
export type FileProblem = z.infer<typeof fileProblemSchema>;

/** Whether this viewer may ask for hints. */
export function hasHints({ table, players, you }: Snapshot): boolean {
  return table.hints || players[you.player ?? -1]?.hints === true;
}
