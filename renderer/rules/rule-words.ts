import {
  estimatedMinutes,
  gamePresetOf,
  isSameRules,
  keysOf,
  largestHand,
  MAX_PLAYERS,
  MIN_PLAYERS,
  roundScore,
  schedule,
  STANDARD_RULES,
  STREAK_PENALTIES,
  toggleVariant,
  usesMarkers,
  VARIANTS,
  variantsOf,
  type Mode,
  type RoundPlan,
  type WholeRules,
  type Scoring,
} from '../../shared/engine';
import type { Snapshot, TableInfo } from '../../shared/protocol';
import { i18n } from '../i18n';

const { t } = i18n.global;

export type Topic = 'rounds' | 'trump' | 'bids' | 'lead' | 'points';

const USUAL_PLAYERS = 4;
export const STREAK_NUMBERS = { third: STREAK_PENALTIES[3], sixth: STREAK_PENALTIES[6] };

/** The table to describe the rules for, also while the lobby is too empty or too full to start. */
export function playersToAssume(seated: number, mode: Mode): number {
  return seated < MIN_PLAYERS ? USUAL_PLAYERS : Math.min(seated, MAX_PLAYERS[mode]);
}

/** The rounds to describe. On the score pad, the number of players may have changed since they were planned. */
export interface Rounds {
  readonly plan: readonly RoundPlan[];
  readonly startedWith: number;
  readonly seated: number;
}

export function roundsFor(rules: WholeRules, players: number): Rounds {
  return { plan: schedule(rules, players), startedWith: players, seated: players };
}

/** The host's plan. Where it has none, as in a lobby that cannot start, that of a usual table. */
export function roundsAt(snapshot: Snapshot | null): Rounds {
  if (!snapshot) return roundsFor(STANDARD_RULES, USUAL_PLAYERS);
  const { plan, pad, players, table } = snapshot;
  if (plan.length === 0) return roundsFor(table.rules, playersToAssume(players.length, table.mode));
  return {
    // A round that is played keeps its hand, whoever has come since.
    plan: plan.map((round, index) => ({ ...round, cards: pad?.results[index]?.cards ?? round.cards })),
    startedWith: pad?.startedWith ?? players.length,
    seated: pad?.seating.length ?? players.length,
  };
}

function sentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(' ');
}

function peakOf(plan: readonly RoundPlan[]): number {
  return Math.max(...plan.map(({ cards }) => cards));
}

function roundsInWords(rules: WholeRules, { plan, startedWith, seated }: Rounds): string {
  const peak = peakOf(plan);
  const most = largestHand(rules, seated);
  const planned = Math.min(
    largestHand(rules, startedWith),
    rules.peak === 'whole-deck' ? Infinity : rules.peak,
  );
  const isCappedNow = most < planned;
  const turn = { 'up-down': peak, 'down-up': 1, up: null, down: null }[rules.ladder];
  return sentences(
    t(`rules.ladder.${peak === 1 ? 'flat' : rules.ladder}`, { peak }),
    isCappedNow
      ? t('rules.ladder.cappedNow', { players: seated, most })
      : rules.peak !== 'whole-deck' &&
          peak < rules.peak &&
          t('rules.ladder.capped', { players: startedWith }),
    turn !== null &&
      rules.repeatTurn &&
      (turn === 1 || !isCappedNow) &&
      t('rules.ladder.turnTwice', { n: turn }, turn),
    rules.forehead && t('rules.forehead'),
  );
}

function trumpInWords(rules: WholeRules, { plan, seated }: Rounds): string {
  const trumps = plan.map(({ trump }) => trump);
  return sentences(
    t(`rules.trump.${trumps.some(Boolean) ? rules.trump : 'never'}`),
    rules.trump !== 'fixed' && trumps.includes(null) && t('rules.trump.noCardLeft'),
    usesMarkers(rules, seated) && t('rules.trump.markers'),
  );
}

function bidsInWords({ bidding, hook, hookOneCard }: WholeRules): string {
  return sentences(
    t(`rules.bidding.${bidding}`),
    t(`rules.hook.${bidding === 'in-turn' && hook === 'dealer' ? 'dealerLast' : hook}`),
    hook !== 'none' && !hookOneCard && t('rules.hook.notOneCard'),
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
  const [one, two, three] = [1, 2, 3].map((off) => Math.abs(roundScore(scoring, 0, off)));
  return t(`${group}.${one === 0 ? 'nothing' : scoring.miss}`, { one, two, three });
}

export function missInWords(scoring: Scoring): string {
  return missWords('rules.miss', scoring);
}

function pointsInWords(scoring: Scoring): string {
  const { base, perTrick, squared, zeroBid, streakPenalty } = scoring;
  const growth = squared ? 'squared' : 'plain';
  return sentences(
    t(`rules.hit.${perTrick === 0 ? 'flat' : growth}`, { base, perTrick, formula: hitFormula(scoring) }),
    t('rules.hit.zero', { zeroBid }),
    missInWords(scoring),
    streakPenalty && t('rules.miss.streak', STREAK_NUMBERS),
  );
}

export function rulesInWords(rules: WholeRules, rounds: Rounds): Record<Topic, string> {
  return {
    rounds: roundsInWords(rules, rounds),
    trump: trumpInWords(rules, rounds),
    bids: bidsInWords(rules),
    lead: t(`rules.lead.${rules.firstLead}`),
    points: pointsInWords(rules.scoring),
  };
}

/** A few words each for the hands, trump and points, and for whatever else departs from the standard game. */
export function rulesInBrief(rules: WholeRules, players: number): string[] {
  const { scoring, hook } = rules;
  const peak = peakOf(schedule(rules, players));
  const ends = { 'up-down': [1, peak, 1], 'down-up': [peak, 1, peak], up: [1, peak], down: [peak, 1] };
  return [
    t('rules.short.cards', { ladder: ends[rules.ladder].join('–') }),
    t(`rules.short.trump.${rules.trump}`),
    rules.twosAsMarkers && t('rules.short.markers'),
    rules.forehead && t('rules.short.forehead'),
    rules.bidding === 'in-turn' && t('rules.short.inTurn'),
    hook !== STANDARD_RULES.hook && t(`rules.short.hook.${hook}`),
    hook !== 'none' && !rules.hookOneCard && t('rules.short.hook.notOneCard'),
    rules.firstLead === 'highest-bid' && t('rules.short.highestLeads'),
    t('rules.short.hit', { formula: hitFormula(scoring) }),
    scoring.zeroBid !== scoring.base && t('rules.short.zero', { zeroBid: scoring.zeroBid }),
    missWords('rules.short.miss', scoring),
    scoring.streakPenalty && t('rules.short.streak'),
  ].filter((phrase) => phrase !== false);
}

/** The house's own name for the rules, or that of a ready-made game or a single variant; otherwise "House rules". */
export function rulesName({ rules, rulesName: own }: Pick<TableInfo, 'rules' | 'rulesName'>): string {
  if (own) return own;
  const preset = gamePresetOf(rules);
  if (preset) return t(`rules.games.${preset}`);
  const variant = variantsOf(rules).find((each) => isSameRules(toggleVariant(STANDARD_RULES, each), rules));
  return t(variant ? `rules.variants.${variant}` : 'rules.houseRules');
}

/** "20 rounds, about 40 min". */
export function lengthInWords(rules: WholeRules, players: number, mode: Mode): string {
  const rounds = schedule(rules, players).length;
  const minutes = estimatedMinutes(rules, players, mode);
  return `${t('rules.rounds', { n: rounds }, rounds)}, ${t('rules.minutes', { n: minutes })}`;
}

export const ALL_VARIANTS = keysOf(VARIANTS);
