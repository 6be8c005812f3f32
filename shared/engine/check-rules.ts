import { SUITS } from './card';
import { isAmong } from './rule-values';
import {
  MAX_PLAYERS,
  MAX_PLAYERS_WITH_MARKERS,
  MIN_PLAYERS,
  RULE_NAMES,
  RULE_ROWS,
  ruleValue,
  type Mode,
  type Rules,
  type RulesProblem,
} from './rules';

function checkLimits(rules: Rules): RulesProblem | null {
  const broken = RULE_NAMES.find((name) => !isAmong(RULE_ROWS[name].values, ruleValue(rules, name)));
  return broken ? (RULE_ROWS[broken].problem ?? 'rule-out-of-range') : null;
}

function checkMarkers({ trump, trumpOrder, twosAsMarkers }: Rules): RulesProblem | null {
  if (!twosAsMarkers) return null;
  if (trump !== 'fixed') return 'markers-need-fixed-trump';
  const isOnceEach = SUITS.every((suit) => trumpOrder.filter((each) => each === suit).length === 1);
  return isOnceEach ? null : 'markers-need-four-suits';
}

/** Why these rules cannot work at any table, or null. */
export function checkRulesAlone(rules: Rules): RulesProblem | null {
  const problem = checkLimits(rules) ?? checkMarkers(rules);
  if (problem) return problem;
  return rules.bidding === 'in-turn' && rules.hook === 'left-of-dealer' ? 'in-turn-hooks-dealer' : null;
}

/** Why these rules cannot work for this many players, or null. */
export function checkRules(rules: Rules, players: number, mode: Mode = 'cards'): RulesProblem | null {
  const problem = checkRulesAlone(rules);
  if (problem) return problem;
  if (mode === 'cards' && rules.decks > 1) return 'decks-need-pad';
  if (players < MIN_PLAYERS) return 'too-few-players';
  if (players > MAX_PLAYERS[mode]) return 'too-many-players';
  if (rules.twosAsMarkers && players > MAX_PLAYERS_WITH_MARKERS) return 'markers-need-four-or-fewer';
  return null;
}
