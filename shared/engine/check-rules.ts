import {
  MAX_HAND,
  MAX_PLAYERS,
  MAX_PLAYERS_WITH_MARKERS,
  MAX_SCORING_NUMBER,
  MIN_PLAYERS,
  type Mode,
  type Rules,
} from './rules';

export const RULES_PROBLEMS = [
  'peak-out-of-range',
  'scoring-out-of-range',
  'markers-need-fixed-trump',
  'in-turn-hooks-dealer',
  'too-few-players',
  'too-many-players',
  'markers-need-four-or-fewer',
] as const;

export type RulesProblem = (typeof RULES_PROBLEMS)[number];

function isWholeWithin(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

/** Why these rules cannot work at any table, or null. */
export function checkRulesAlone(rules: Rules): RulesProblem | null {
  const { base, perTrick, zeroBid, penalty } = rules.scoring;
  if (rules.peak !== 'whole-deck' && !isWholeWithin(rules.peak, 1, MAX_HAND)) return 'peak-out-of-range';
  if (![base, perTrick, zeroBid, penalty].every((value) => isWholeWithin(value, 0, MAX_SCORING_NUMBER))) {
    return 'scoring-out-of-range';
  }
  if (rules.twosAsMarkers && rules.trump !== 'fixed') return 'markers-need-fixed-trump';
  if (rules.bidding === 'in-turn' && rules.hook === 'left-of-dealer') return 'in-turn-hooks-dealer';
  return null;
}

/** Why these rules cannot work for this many players, or null. */
export function checkRules(rules: Rules, players: number, mode: Mode = 'cards'): RulesProblem | null {
  const problem = checkRulesAlone(rules);
  if (problem) return problem;
  if (players < MIN_PLAYERS) return 'too-few-players';
  if (players > MAX_PLAYERS[mode]) return 'too-many-players';
  if (rules.twosAsMarkers && players > MAX_PLAYERS_WITH_MARKERS) return 'markers-need-four-or-fewer';
  return null;
}
