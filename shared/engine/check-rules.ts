import { SUITS } from './card';
import {
  MAX_DECKS,
  MAX_NO_TRUMP_HAND,
  MAX_ROUNDS,
  MAX_RUNS,
  MAX_TRUMP_ORDER,
  MAX_HAND,
  MAX_PLAYERS,
  MAX_PLAYERS_WITH_MARKERS,
  MAX_SCORING_NUMBER,
  MIN_PLAYERS,
  type Mode,
  type Scoring,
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
  'hands-out-of-range',
  'decks-out-of-range',
  'decks-need-pad',
  'trump-order-out-of-range',
  'no-trump-out-of-range',
  'markers-need-four-suits',
  'runs-out-of-range',
] as const;

export type RulesProblem = (typeof RULES_PROBLEMS)[number];

function isWholeWithin(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

function checkHands({ peak, hands, decks }: Rules): RulesProblem | null {
  const isHand = (cards: number): boolean => isWholeWithin(cards, 1, MAX_HAND);
  if (peak !== 'whole-deck' && !isHand(peak)) return 'peak-out-of-range';
  if (hands && !(isWholeWithin(hands.length, 1, MAX_ROUNDS) && hands.every(isHand)))
    return 'hands-out-of-range';
  return isWholeWithin(decks, 1, MAX_DECKS) ? null : 'decks-out-of-range';
}

function checkScoring({
  base,
  perTrick,
  zeroBid,
  penalty,
  secondWarning,
  runs,
}: Scoring): RulesProblem | null {
  const numbers = [base, perTrick, zeroBid, penalty, secondWarning];
  if (!numbers.every((value) => isWholeWithin(value, 0, MAX_SCORING_NUMBER))) return 'scoring-out-of-range';
  const areRunsSound = runs.every(
    ({ length, points }) =>
      isWholeWithin(length, 1, MAX_ROUNDS) && isWholeWithin(points, -MAX_SCORING_NUMBER, MAX_SCORING_NUMBER),
  );
  return areRunsSound && runs.length <= MAX_RUNS ? null : 'runs-out-of-range';
}

function checkTrump({ trump, trumpOrder, noTrumpUpTo, twosAsMarkers }: Rules): RulesProblem | null {
  if (!isWholeWithin(trumpOrder.length, 1, MAX_TRUMP_ORDER)) return 'trump-order-out-of-range';
  if (!isWholeWithin(noTrumpUpTo, 0, MAX_NO_TRUMP_HAND)) return 'no-trump-out-of-range';
  if (!twosAsMarkers) return null;
  if (trump !== 'fixed') return 'markers-need-fixed-trump';
  const isOnceEach = SUITS.every((suit) => trumpOrder.filter((each) => each === suit).length === 1);
  return isOnceEach ? null : 'markers-need-four-suits';
}

/** Why these rules cannot work at any table, or null. */
export function checkRulesAlone(rules: Rules): RulesProblem | null {
  const problem = checkHands(rules) ?? checkScoring(rules.scoring) ?? checkTrump(rules);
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
