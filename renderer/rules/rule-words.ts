import {
  estimatedMinutes,
  gamePresetOf,
  isSameRules,
  keysOf,
  largestHand,
  MAX_PLAYERS,
  MIN_PLAYERS,
  roundScore,
  RULE_NAMES,
  RULE_ROWS,
  ruleApplies,
  ruleValue,
  RUN_KINDS,
  schedule,
  STANDARD_RULES,
  STREAK_PENALTIES,
  sum,
  toggleVariant,
  TOPICS,
  usesMarkers,
  VARIANTS,
  variantsOf,
  type Mode,
  type RoundPlan,
  type RuleName,
  type Rules,
  type Run,
  type Scoring,
  type Suit,
  type Topic,
  type Variant,
} from '../../shared/engine';
import { NORWEGIAN_VARIANTS } from '../../shared/locales/rule-names';
import { gameOf, type Snapshot, type TableInfo } from '../../shared/protocol';
import { capitalised, suitName } from '../components/cards/card-names';
import { i18n, listText } from '../i18n';
import { ladderParts } from './typed-ladder';

const { t, te } = i18n.global;

const USUAL_PLAYERS = 4;
/** A typed ladder of more parts than this is too long for a summary. */
const MOST_PARTS_IN_BRIEF = 9;
const MOST_RUNS_IN_BRIEF = 2;
export const STREAK_NUMBERS = { third: STREAK_PENALTIES[3], sixth: STREAK_PENALTIES[6] };

/** The table to describe the rules for, also while the lobby is too empty or too full to start. */
export function playersToAssume(seated: number, mode: Mode): number {
  return seated < MIN_PLAYERS ? USUAL_PLAYERS : Math.min(seated, MAX_PLAYERS[mode]);
}

/** The rounds to describe. The number of players may have changed since they were planned. */
export interface Rounds {
  readonly plan: readonly RoundPlan[];
  readonly startedWith: number;
  readonly seated: number;
}

export function roundsFor(rules: Rules, players: number): Rounds {
  return { plan: schedule(rules, players), startedWith: players, seated: players };
}

/** The host's plan. Where it has none, as in a lobby that cannot start, that of a usual table. */
export function roundsAt(snapshot: Snapshot | null): Rounds {
  if (!snapshot) return roundsFor(STANDARD_RULES, USUAL_PLAYERS);
  const { plan, players, table } = snapshot;
  const game = gameOf(snapshot);
  if (plan.length === 0) return roundsFor(table.rules, playersToAssume(players.length, table.mode));
  return {
    // A round that is played keeps its hand, whoever has come since.
    plan: plan.map((round, index) => ({ ...round, cards: game?.results[index]?.cards ?? round.cards })),
    startedWith: game?.startedWith ?? players.length,
    seated: game?.seating.length ?? players.length,
  };
}

function sentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(' ');
}

export function signed(points: number): string {
  return `${points < 0 ? '−' : '+'}${Math.abs(points)}`;
}

function peakOf(plan: readonly RoundPlan[]): number {
  return Math.max(...plan.map(({ cards }) => cards));
}

function ladderInWords(rules: Rules, { plan, startedWith, seated }: Rounds): string {
  const most = largestHand(rules, seated);
  const planned = Math.min(
    largestHand(rules, startedWith),
    rules.peak === 'whole-deck' ? Infinity : rules.peak,
  );
  // A misdeal on the pad may be larger than any hand of the rules.
  const peak = Math.min(peakOf(plan), planned);
  const isCappedNow = most < planned;
  const turn = { 'up-down': peak, 'down-up': 1, up: null, down: null }[rules.ladder];
  return sentences(
    t(`rules.ladder.${peak === 1 ? 'flat' : rules.ladder}`, { peak }),
    isCappedNow
      ? t('rules.ladder.cappedNow', { players: seated, most })
      : rules.peak !== 'whole-deck' &&
          planned < rules.peak &&
          t('rules.ladder.capped', { players: startedWith }),
    turn !== null &&
      rules.repeatTurn &&
      (turn === 1 || !isCappedNow) &&
      t('rules.ladder.turnTwice', { n: turn }, turn),
  );
}

function typedLadderInWords(rules: Rules, { plan, seated }: Rounds): string {
  const most = largestHand(rules, seated);
  return sentences(
    t('rules.ladder.typed', { hands: ladderParts(plan.map(({ cards }) => cards)).join(', ') }),
    Math.max(...(rules.hands ?? [])) > most && t('rules.ladder.shrunk', { players: seated, most }),
  );
}

/** The suit, if no other is ever trump and no round of the order is without. */
function onlyTrump({ trumpOrder }: Rules): Suit | null {
  return new Set(trumpOrder).size === 1 ? (trumpOrder[0] ?? null) : null;
}

function trumpOrderNames({ trumpOrder }: Rules): string[] {
  return trumpOrder.map((trump) => (trump ? suitName(trump) : t('rules.trump.none')));
}

function fixedTrumpInWords(rules: Rules, plan: readonly RoundPlan[]): string {
  if (!plan.some(({ trump }) => trump))
    return t(`rules.trump.${peakOf(plan) <= rules.noTrumpUpTo ? 'tooSmall' : 'never'}`);
  const hasSmallRounds = plan.some(({ cards, trump }) => cards <= rules.noTrumpUpTo && trump === null);
  const only = onlyTrump(rules);
  return sentences(
    capitalised(
      only
        ? t(`rules.trump.${hasSmallRounds ? 'only' : 'always'}`, { suit: suitName(only) })
        : t(`rules.trump.${rules.trumpOrder.includes(null) ? 'mixed' : 'fixed'}`, {
            suits: listText(trumpOrderNames(rules)),
          }),
    ),
    hasSmallRounds && t(`rules.trump.small.${rules.noTrumpUpTo}`),
  );
}

function trumpInWords(rules: Rules, { plan }: Rounds): string {
  if (rules.trump === 'fixed') return fixedTrumpInWords(rules, plan);
  return sentences(
    t(`rules.trump.${rules.trump}`),
    plan.some(({ trump }) => trump === null) && t('rules.trump.noCardLeft'),
  );
}

/** "10 + 2 × tricks". */
function hitFormula({ base, perTrick, squared }: Scoring): string {
  if (perTrick === 0) return String(base);
  const tricks = t('rules.tricks');
  const factors = [...(perTrick === 1 ? [] : [perTrick]), tricks, ...(squared ? [tricks] : [])];
  return `${base} + ${factors.join(' × ')}`;
}

function missWords(group: string, scoring: Scoring): string {
  const [one, two, three, four] = [1, 2, 3, 4].map((off) => Math.abs(roundScore(scoring, 0, off)));
  return t(`${group}.${one === 0 ? 'nothing' : scoring.miss}`, { one, two, three, four });
}

export function missInWords(scoring: Scoring): string {
  return missWords('rules.miss', scoring);
}

/** Runs that are worth the same are told together: "8, 12 and 16 hits in a row". */
export function runsInWords({ runs }: Scoring): { what: string; points: number }[] {
  const worth = ({ of, length }: Run): number =>
    sum(runs.filter((run) => run.of === of && run.length === length).map(({ points }) => points));
  return RUN_KINDS.flatMap((of) => {
    const counted = runs
      .filter((run) => run.of === of && worth(run) !== 0)
      .sort((a, b) => a.length - b.length);
    return [...new Set(counted.map(worth))].map((points) => {
      const lengths = [
        ...new Set(counted.filter((run) => worth(run) === points).map(({ length }) => length)),
      ];
      return { what: t(`rules.runs.${of}`, { lengths: listText(lengths) }, Math.max(...lengths)), points };
    });
  });
}

function hitInWords(scoring: Scoring): string {
  const { base, perTrick, squared } = scoring;
  const growth = squared ? 'squared' : 'plain';
  return t(`rules.hit.${perTrick === 0 ? 'flat' : growth}`, { base, perTrick, formula: hitFormula(scoring) });
}

/** A rule's text under `rules.rows`. A sentence for a choice is also said when that choice is the standard one. */
function rowText(rules: Rules, name: RuleName, form: 'sentence' | 'brief'): string | false {
  const { values, standard } = RULE_ROWS[name];
  const value = ruleValue(rules, name);
  const isChoice = values.kind === 'one-of';
  const key = `rules.rows.${name}.${form}` + (isChoice ? `.${value as string}` : '');
  if (!te(key) || (!isChoice && value === standard)) return false;
  return typeof value === 'number' ? t(key, { n: value }, value) : t(key);
}

/** For the rules whose words depend on other rules or on the table. The rest have `rowText`. */
type ComposedTexts<Table> = Partial<
  Record<RuleName, (rules: Rules, table: Table) => string | string[] | false>
>;

const SENTENCES: ComposedTexts<Rounds> = {
  ladder: (rules, rounds) => (rules.hands ? typedLadderInWords(rules, rounds) : ladderInWords(rules, rounds)),
  trump: trumpInWords,
  twosAsMarkers: (rules, { seated }) =>
    usesMarkers(rules, seated) && t(`rules.trump.${rules.decks > 1 ? 'markersOfDecks' : 'markers'}`),
  hook: ({ bidding, hook }) =>
    t(`rules.hook.${bidding === 'in-turn' && hook === 'dealer' ? 'dealerLast' : hook}`),
  base: ({ scoring }) => hitInWords(scoring),
  zeroBid: ({ scoring: { zeroBid } }) => t('rules.hit.zero', { zeroBid }),
  miss: ({ scoring }) => missInWords(scoring),
  streakPenalty: ({ scoring }) => scoring.streakPenalty && t('rules.miss.streak', STREAK_NUMBERS),
  runs: ({ scoring }) =>
    runsInWords(scoring).map(({ what, points }) =>
      t(`rules.runs.${points > 0 ? 'gives' : 'costs'}`, { what, points: Math.abs(points) }),
    ),
};

export function rulesInWords(rules: Rules, rounds: Rounds, mode: Mode = 'pad'): Record<Topic, string> {
  const told = (topic: Topic): (string | false)[] =>
    RULE_NAMES.filter((name) => RULE_ROWS[name].topic === topic && ruleApplies(rules, name, mode)).flatMap(
      (name) => SENTENCES[name]?.(rules, rounds) ?? rowText(rules, name, 'sentence'),
    );
  return Object.fromEntries(TOPICS.map((topic) => [topic, sentences(...told(topic))])) as Record<
    Topic,
    string
  >;
}

function handsInBrief(rules: Rules, players: number): string {
  const hands = schedule(rules, players).map(({ cards }) => cards);
  const peak = Math.max(...hands);
  const ends = { 'up-down': [1, peak, 1], 'down-up': [peak, 1, peak], up: [1, peak], down: [peak, 1] };
  if (!rules.hands) return t('rules.short.cards', { ladder: ends[rules.ladder].join('–') });
  const parts = ladderParts(hands);
  return parts.length > MOST_PARTS_IN_BRIEF
    ? t('rules.short.typed', { peak })
    : t('rules.short.cards', { ladder: parts.join(', ') });
}

function trumpInBrief(rules: Rules): string {
  if (rules.trump !== 'fixed' || String(rules.trumpOrder) === String(STANDARD_RULES.trumpOrder))
    return t(`rules.short.trump.${rules.trump}`);
  if (!rules.trumpOrder.some(Boolean)) return t('cards.noTrump');
  const only = onlyTrump(rules);
  if (only && rules.noTrumpUpTo === 0) return capitalised(t('rules.short.always', { suit: suitName(only) }));
  return t('rules.short.order', { suits: only ? suitName(only) : trumpOrderNames(rules).join(', ') });
}

/** False where it is as in the standard game, or is said already. */
function smallRoundsInBrief(rules: Rules): string | false {
  const { trumpOrder, noTrumpUpTo: n } = rules;
  if (n === STANDARD_RULES.noTrumpUpTo || !trumpOrder.some(Boolean)) return false;
  return !(n === 0 && onlyTrump(rules)) && t('rules.short.smallRounds', { n }, n);
}

function runsInBrief(scoring: Scoring): string[] {
  const runs = runsInWords(scoring).map(({ what, points }) => `${what}: ${signed(points)}`);
  return runs.length > MOST_RUNS_IN_BRIEF ? [t('rules.short.runs')] : runs;
}

const BRIEFS: ComposedTexts<number> = {
  ladder: handsInBrief,
  trump: trumpInBrief,
  noTrumpUpTo: smallRoundsInBrief,
  base: ({ scoring }) => t('rules.short.hit', { formula: hitFormula(scoring) }),
  zeroBid: ({ scoring: { zeroBid, base } }) => zeroBid !== base && t('rules.short.zero', { zeroBid }),
  miss: ({ scoring }) => missWords('rules.short.miss', scoring),
  runs: ({ scoring }) => runsInBrief(scoring),
};

/** A few words each for the hands, trump and points, and for whatever else departs from the standard game. */
export function rulesInBrief(rules: Rules, players: number, mode: Mode = 'pad'): string[] {
  return RULE_NAMES.filter((name) => ruleApplies(rules, name, mode))
    .flatMap((name) => BRIEFS[name]?.(rules, players) ?? rowText(rules, name, 'brief'))
    .filter((phrase) => phrase !== false);
}

/** Where the phrases take more than `maxLength` characters, those of the standard game go first, and then the last. */
export function briefWithin(
  phrases: readonly string[],
  players: number,
  maxLength: number,
): readonly string[] {
  const fits = (some: readonly string[]): boolean => some.join(' · ').length <= maxLength;
  if (fits(phrases)) return phrases;
  const standard = rulesInBrief(STANDARD_RULES, players);
  const own = phrases.filter((phrase) => !standard.includes(phrase));
  if (fits(own)) return own;
  const shown = own.filter((_, index) =>
    fits([...own.slice(0, index + 1), t('rules.short.more', own.length)]),
  );
  return [...shown, t('rules.short.more', own.length - shown.length)];
}

/** The house's own name for the rules, or that of a ready-made game or a single variant; otherwise "House rules". */
export function rulesName({ rules, rulesName: own }: Pick<TableInfo, 'rules' | 'rulesName'>): string {
  if (own) return own;
  const preset = gamePresetOf(rules);
  if (preset) return t(`rules.games.${preset}`);
  const variant = variantsOf(rules).find((each) => isSameRules(toggleVariant(STANDARD_RULES, each), rules));
  return t(variant ? `rules.variants.${variant}` : 'rules.houseRules');
}

/** What a variant is called at a Norwegian table, for a reader whose language has another name for it. */
export function norwegianName(variant: Variant): string | undefined {
  const name = NORWEGIAN_VARIANTS[variant];
  return name === t(`rules.variants.${variant}`) ? undefined : name;
}

/** "20 rounds, about 40 min". */
export function lengthInWords(rules: Rules, players: number, mode: Mode): string {
  const rounds = schedule(rules, players).length;
  const minutes = estimatedMinutes(rules, players, mode);
  return `${t('rules.rounds', { n: rounds }, rounds)}, ${t('rules.minutes', { n: minutes })}`;
}

export const ALL_VARIANTS = keysOf(VARIANTS);
