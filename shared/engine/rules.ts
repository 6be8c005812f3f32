// Every house rule is one row here. Its effect is in the engine, and its words are under `rows` in
// shared/locales/*/rules.ts. Its type, standard value, limits, schema, control and sentence follow from the row.
import { SUITS } from './card';
import { keysOf } from './list';
import { either, listOf, ON_OFF, oneOf, recordOf, wholeNumber, type Values } from './rule-values';

/** The app deals the cards, or only keeps the score of real ones. */
export const MODES = ['cards', 'pad'] as const;
export type Mode = (typeof MODES)[number];

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS: Readonly<Record<Mode, number>> = { cards: 8, pad: 10 };
/** The most columns of a sheet, counting those who have left. */
export const MAX_PAD_COLUMNS = 16;
export const MAX_PLAYERS_WITH_MARKERS = 4;
export const MAX_HAND = 17;
export const MAX_ROUNDS = 2 * MAX_HAND;
export const MAX_SCORING_NUMBER = 100;
export const MAX_TRUMP_ORDER = 5;
export const MAX_DECKS = 3;
export const MAX_RUNS = 8;

export const RULES_PROBLEMS = [
  'rule-out-of-range',
  'peak-out-of-range',
  'scoring-out-of-range',
  'markers-need-fixed-trump',
  'in-turn-hooks-dealer',
  'too-few-players',
  'too-many-players',
  'markers-need-four-or-fewer',
  'hands-out-of-range',
  'decks-out-of-range',
  'decks-need-pad',
  'trump-order-out-of-range',
  'no-trump-out-of-range',
  'markers-need-four-suits',
  'runs-out-of-range',
] as const;
export type RulesProblem = (typeof RULES_PROBLEMS)[number];

export const TOPICS = ['rounds', 'trump', 'bids', 'lead', 'points'] as const;
export type Topic = (typeof TOPICS)[number];

export const RUN_KINDS = ['hits', 'misses'] as const;

/** Points given in the round where a run of hits or misses reaches this length. */
export interface Run {
  readonly of: (typeof RUN_KINDS)[number];
  readonly length: number;
  readonly points: number;
}

export interface RuleRow<Value = unknown> {
  /** The heading that the rule is shown and explained under. Rules stand there in the order of their rows. */
  readonly topic: Topic;
  readonly values: Values<Value>;
  /** Also the value where a file or a message leaves the rule out, so it must give the game without the rule. */
  readonly standard: Value;
  /** The refusal for a value outside `values`. Left out, it is `rule-out-of-range`. */
  readonly problem?: RulesProblem;
  /** The rule has an effect only while each of these other rules has one of the listed values. */
  readonly onlyWith?: Readonly<Record<string, readonly unknown[]>>;
  /** Only the score pad has the rule, so a game with dealt cards neither shows nor tells it. */
  readonly padOnly?: true;
}

/** Takes the type of a rule from its `values`, and checks `standard` against it. */
function row<Value>(rule: Omit<RuleRow<Value>, 'standard'> & { standard: NoInfer<Value> }): RuleRow<Value> {
  return rule;
}

const HAND = wholeNumber(1, MAX_HAND);

/** The fields of `Rules`. */
export const PLAY_ROWS = {
  ladder: row({ topic: 'rounds', values: oneOf('up-down', 'down-up', 'up', 'down'), standard: 'up-down' }),
  /** The cards in each round. A list replaces `ladder`, `peak` and `repeatTurn`. */
  hands: row({
    topic: 'rounds',
    values: either(listOf(HAND, 1, MAX_ROUNDS), oneOf(null)),
    standard: null,
    problem: 'hands-out-of-range',
  }),
  peak: row({
    topic: 'rounds',
    values: either(HAND, oneOf('whole-deck')),
    standard: 10,
    problem: 'peak-out-of-range',
    onlyWith: { hands: [null] },
  }),
  /** The round where the ladder turns is played twice. */
  repeatTurn: row({
    topic: 'rounds',
    values: ON_OFF,
    standard: true,
    onlyWith: { hands: [null], ladder: ['up-down', 'down-up'] },
  }),
  decks: row({
    topic: 'rounds',
    values: wholeNumber(1, MAX_DECKS),
    standard: 1,
    problem: 'decks-out-of-range',
    padOnly: true,
  }),
  nextDealer: row({ topic: 'rounds', values: oneOf('clockwise', 'worst-miss'), standard: 'clockwise' }),
  forehead: row({ topic: 'rounds', values: ON_OFF, standard: false }),

  trump: row({ topic: 'trump', values: oneOf('fixed', 'drawn', 'drawn-picture-none'), standard: 'fixed' }),
  /** Null is a round without trump. */
  trumpOrder: row({
    topic: 'trump',
    values: listOf(oneOf(...SUITS, null), 1, MAX_TRUMP_ORDER),
    standard: SUITS,
    problem: 'trump-order-out-of-range',
    onlyWith: { trump: ['fixed'] },
  }),
  /** Rounds of at most this many cards have no trump. */
  noTrumpUpTo: row({
    topic: 'trump',
    values: wholeNumber(0, 3),
    standard: 3,
    problem: 'no-trump-out-of-range',
    onlyWith: { trump: ['fixed'] },
  }),
  twosAsMarkers: row({ topic: 'trump', values: ON_OFF, standard: false }),

  bidding: row({ topic: 'bids', values: oneOf('together', 'in-turn'), standard: 'together' }),
  /** Who must keep the bids from adding up to the number of tricks. */
  hook: row({ topic: 'bids', values: oneOf('left-of-dealer', 'dealer', 'none'), standard: 'left-of-dealer' }),
  hookOneCard: row({
    topic: 'bids',
    values: ON_OFF,
    standard: true,
    onlyWith: { hook: ['left-of-dealer', 'dealer'] },
  }),

  firstLead: row({
    topic: 'lead',
    values: oneOf('left-of-dealer', 'highest-bid'),
    standard: 'left-of-dealer',
  }),
};

const POINTS = {
  topic: 'points',
  values: wholeNumber(0, MAX_SCORING_NUMBER),
  problem: 'scoring-out-of-range',
} as const;

const RUN = recordOf<Run>({
  of: oneOf(...RUN_KINDS),
  length: wholeNumber(1, MAX_ROUNDS),
  points: wholeNumber(-MAX_SCORING_NUMBER, MAX_SCORING_NUMBER),
});

/** The fields of `Rules['scoring']`. */
export const SCORING_ROWS = {
  /** A hit scores `base` + `perTrick` × tricks, with the tricks squared if `squared`. */
  base: row({ ...POINTS, standard: 10 }),
  perTrick: row({ ...POINTS, standard: 1 }),
  squared: row({ topic: 'points', values: ON_OFF, standard: false }),
  zeroBid: row({ ...POINTS, standard: 10 }),
  miss: row({
    topic: 'points',
    values: oneOf('nothing', 'tricks', 'per-trick-off', 'growing', 'doubling'),
    standard: 'nothing',
  }),
  penalty: row({ ...POINTS, standard: 0, onlyWith: { miss: ['per-trick-off', 'growing', 'doubling'] } }),
  streakPenalty: row({ topic: 'points', values: ON_OFF, standard: false }),
  runs: row({
    topic: 'points',
    values: listOf(RUN, 0, MAX_RUNS),
    standard: [],
    problem: 'runs-out-of-range',
  }),
  /** What each player's every second warning costs. */
  secondWarning: row({ ...POINTS, standard: 0, padOnly: true }),
};

type ValuesOf<Rows extends Record<string, RuleRow>> = {
  readonly [Name in keyof Rows]: Rows[Name]['standard'];
};

export type Scoring = ValuesOf<typeof SCORING_ROWS>;
export interface Rules extends ValuesOf<typeof PLAY_ROWS> {
  readonly scoring: Scoring;
}

/** Every rule by its name, whether it is in `scoring` or not. */
export type RuleValues = ValuesOf<typeof PLAY_ROWS & typeof SCORING_ROWS>;
export type RuleName = keyof RuleValues;

export const RULE_ROWS: Readonly<Record<RuleName, RuleRow>> = { ...PLAY_ROWS, ...SCORING_ROWS };
export const RULE_NAMES = keysOf(RULE_ROWS);

/** An object with one entry for each of these rows. */
export function mapRows<Name extends string, Entry>(
  rows: Readonly<Record<Name, RuleRow>>,
  entryFor: (row: RuleRow) => Entry,
): Record<Name, Entry> {
  return Object.fromEntries(keysOf(rows).map((name) => [name, entryFor(rows[name])])) as Record<Name, Entry>;
}

export const STANDARD_RULES = {
  ...mapRows(PLAY_ROWS, ({ standard }) => standard),
  scoring: mapRows(SCORING_ROWS, ({ standard }) => standard),
} as Rules;

export function ruleValue<Name extends RuleName>(rules: Rules, name: Name): RuleValues[Name] {
  return ((name in SCORING_ROWS ? rules.scoring : rules) as RuleValues)[name];
}

export function withRule<Name extends RuleName>(rules: Rules, name: Name, value: RuleValues[Name]): Rules {
  return name in SCORING_ROWS
    ? { ...rules, scoring: { ...rules.scoring, [name]: value } }
    : { ...rules, [name]: value };
}

/** Whether the rule can make a difference, given the other rules and how the game is played. */
export function ruleApplies(rules: Rules, name: RuleName, mode: Mode): boolean {
  const { onlyWith = {}, padOnly } = RULE_ROWS[name];
  if (padOnly && mode !== 'pad') return false;
  return Object.entries(onlyWith).every(([other, values]) =>
    values.includes(ruleValue(rules, other as RuleName)),
  );
}

export type GivenScoring = Partial<Scoring>;
/** Rules as a file or a client gives them: one that is left out has its standard value. */
export type GivenRules = Partial<Omit<Rules, 'scoring'>> & { readonly scoring?: GivenScoring };

/** What lacks nothing comes back as it is, so that it can still be compared by identity. */
function complete<Whole extends object>(standard: Whole, given: Partial<Whole>): Whole {
  let whole = given;
  for (const field in standard) {
    if (whole[field] === undefined) whole = { ...whole, [field]: standard[field] };
  }
  return whole as Whole;
}

export function completeScoring(given: GivenScoring = {}): Scoring {
  return complete<Scoring>(STANDARD_RULES.scoring, given);
}

export function completeRules(given: GivenRules = {}): Rules {
  const scoring = completeScoring(given.scoring);
  return complete(STANDARD_RULES, scoring === given.scoring ? (given as Rules) : { ...given, scoring });
}
