// What release 1.0.0 knew. Never change this: parsing with it cuts today's values down to that, or fails.
import * as z from 'zod/mini';
import { cardSchema, idSchema, listOf, textSchema, trumpSchema, wholeNumber } from '../values';

const count = wholeNumber(0, 17);
const player = wholeNumber(0, 15);
const roundIndex = wholeNumber(0, 34);
const cards = listOf(cardSchema, 17);
const perPlayer = <Item>(item: z.ZodMiniType<Item>): z.ZodMiniType<readonly Item[]> => listOf(item, 16);
const counts = perPlayer(z.nullable(count));
const changed = z.nullable(z.object({ player, from: count }));
const plannedTrump = z.union([trumpSchema, z.literal('drawn')]);

export const rules = z.object({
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
  scoring: z.object({
    base: z.number(),
    perTrick: z.number(),
    squared: z.boolean(),
    zeroBid: z.number(),
    miss: z.enum(['nothing', 'tricks', 'per-trick-off', 'growing']),
    penalty: z.number(),
    streakPenalty: z.boolean(),
  }),
});

const choice = z.union([
  z.object({ kind: z.enum(['bid', 'change-bid']), options: listOf(count, 18) }),
  z.object({ kind: z.literal('card'), options: cards }),
  z.object({ kind: z.literal('forehead-card') }),
]);

const result = { cards: count, trump: trumpSchema, dealer: player, bids: counts, tricks: counts, changed };
const sheet = {
  rules,
  results: listOf(z.object({ ...result, carried: z.boolean() }), 34),
  totals: perPlayer(z.int()),
  places: perPlayer(z.int()),
  finished: z.boolean(),
};

const bidding = {
  index: roundIndex,
  cards: count,
  dealer: player,
  leader: z.nullable(player),
  turn: z.nullable(player),
  hasBid: perPlayer(z.boolean()),
  bids: counts,
  changed,
  sealedBid: z.nullable(count),
};

export const game = z.object({
  ...sheet,
  players: player,
  seat: z.nullable(player),
  firstDealer: player,
  choice: z.nullable(choice),
  round: z.nullable(
    z.object({
      ...bidding,
      deal: z.int(),
      trump: trumpSchema,
      turned: z.nullable(cardSchema),
      phase: z.enum(['bidding', 'counting', 'changing', 'playing', 'done']),
      hand: cards,
      handSizes: perPlayer(count),
      foreheads: z.nullable(perPlayer(z.nullable(cardSchema))),
      trick: cards,
      finishedTricks: listOf(z.object({ leader: player, cards, winner: player }), 17),
      taken: perPlayer(count),
    }),
  ),
});

const adjustment = { player, afterRounds: roundIndex, points: wholeNumber(-9999, 9999) };

export const pad = z.object({
  ...sheet,
  startedWith: player,
  plan: listOf(z.object({ cards: count, trump: plannedTrump }), 34),
  seating: perPlayer(player),
  adjustments: listOf(z.object({ ...adjustment, note: z.nullable(textSchema) }), 116),
  unbalanced: listOf(roundIndex, 34),
  canUndo: z.boolean(),
  round: z.nullable(
    z.object({
      ...bidding,
      trump: plannedTrump,
      phase: z.enum(['bidding', 'counting', 'changing', 'playing']),
      tricks: counts,
      proposed: z.nullable(z.object({ player, tricks: count })),
    }),
  ),
});

const table = z.object({
  id: idSchema,
  name: textSchema,
  mode: z.enum(['cards', 'pad']),
  stage: z.enum(['lobby', 'playing', 'finished']),
  rules,
  rulesProblem: z.nullable(
    z.enum([
      'peak-out-of-range',
      'scoring-out-of-range',
      'markers-need-fixed-trump',
      'in-turn-hooks-dealer',
      'too-few-players',
      'too-many-players',
      'markers-need-four-or-fewer',
    ]),
  ),
  pace: z.enum(['relaxed', 'normal', 'brisk', 'instant']),
  hints: z.boolean(),
  code: z.nullable(textSchema),
  joinUrl: z.string(),
  firstDealer: z.nullable(idSchema),
  controller: z.nullable(idSchema),
  paused: z.catch(z.nullable(z.enum(['host', 'disk-full', 'disk-read-only', 'disk-error'])), 'disk-error'),
  gameId: z.nullable(idSchema),
});

const playerInfo = z.object({
  id: idSchema,
  name: textSchema,
  kind: z.enum(['human', 'bot', 'guest']),
  level: z.nullable(z.enum(['easy', 'normal', 'expert'])),
  look: player,
  away: z.boolean(),
  standIn: z.boolean(),
});

const FILE_CAUSES = [
  'not-a-game',
  'newer-version',
  'too-large',
  'damaged',
  'bad-rules',
  'illegal-move',
] as const;

const manage = z.object({
  claims: z.array(z.object({ id: idSchema, player: idSchema, name: z.nullable(textSchema) })),
  addresses: z.array(z.object({ address: textSchema, adapter: textSchema })),
  houseRules: z.array(z.object({ name: textSchema, rules })),
  reached: z.boolean(),
  platform: z.enum(['windows', 'macos', 'linux']),
  fileProblems: z.array(
    z.object({
      file: textSchema,
      cause: z.catch(z.enum([...FILE_CAUSES, 'unreadable']), 'unreadable'),
      line: z.nullable(z.int()),
      detail: z.nullable(textSchema),
    }),
  ),
});

const claim = z.object({ player: idSchema, status: z.enum(['waiting', 'refused']) });

export const snapshot = z.object({
  type: z.literal('snapshot'),
  table,
  players: perPlayer(playerInfo),
  you: z.object({
    player: z.nullable(player),
    manages: z.boolean(),
    isHost: z.boolean(),
    claim: z.nullable(claim),
  }),
  game: z.nullable(game),
  pad: z.nullable(pad),
  padRevision: z.int(),
  hold: z.catch(z.nullable(z.enum(['count', 'reveal', 'trick', 'round'])), null),
  prompt: z.nullable(z.object({ id: idSchema, choice })),
  manage: z.nullable(manage),
});

const HINT_REASONS = [
  'only-card',
  'all-equal',
  'sure-trick',
  'try-to-win',
  'trump-in',
  'draw-trumps',
  'save-winners',
  'lead-low',
  'duck',
  'shed-danger',
  'forced-high',
  'spoil',
  'best-odds',
] as const;

export const hint = z.union([
  z.object({
    kind: z.literal('bid'),
    bid: count,
    chances: z.array(z.object({ bid: count, chance: z.number() })),
  }),
  z.object({
    kind: z.literal('card'),
    card: cardSchema,
    reason: z.catch(z.enum(HINT_REASONS), 'best-odds'),
    chance: z.number(),
  }),
]);
