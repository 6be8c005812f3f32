// Every export that takes rules. Inside the engine rules are whole; a caller may leave any of them out.
import * as bidding from './bidding';
import * as checks from './check-rules';
import * as deal from './deal';
import * as deck from './deck';
import * as duration from './duration';
import * as game from './game';
import { completeRules, completeScoring, type GivenRules, type GivenScoring } from './given-rules';
import * as pad from './pad';
import * as presets from './presets';
import type { WholeRules, WholeScoring } from './rules';
import * as runs from './runs';
import * as plan from './schedule';
import * as scoring from './scoring';
import * as sheet from './sheet';

function withRules<Rest extends unknown[], Result>(
  use: (rules: WholeRules, ...rest: Rest) => Result,
): (rules: GivenRules, ...rest: Rest) => Result {
  return (rules, ...rest) => use(completeRules(rules), ...rest);
}

function withScoring<Rest extends unknown[], Result>(
  use: (scoring: WholeScoring, ...rest: Rest) => Result,
): (scoring: GivenScoring, ...rest: Rest) => Result {
  return (given, ...rest) => use(completeScoring(given), ...rest);
}

export const checkRules = withRules(checks.checkRules);
export const checkRulesAlone = withRules(checks.checkRulesAlone);
export const deckFor = withRules(deck.deckFor);
export const estimatedMinutes = withRules(duration.estimatedMinutes);
export const firstLeader = withRules(bidding.firstLeader);
export const gamePresetOf = withRules(presets.gamePresetOf);
export const hasVariant = withRules(presets.hasVariant);
export const hookedSeat = withRules(bidding.hookedSeat);
export const isForeheadRound = withRules(plan.isForeheadRound);
export const isSameRules = withRules((a, b: GivenRules) => presets.isSameRules(a, completeRules(b)));
export const largestHand = withRules(deck.largestHand);
export const legalBids = withRules(bidding.legalBids);
export const schedule = withRules(plan.schedule);
export const seatToChange = withRules(bidding.seatToChange);
export const shuffleAndDeal = withRules(deal.shuffleAndDeal);
export const startGame = withRules(game.startGame);
export const startPad = withRules(pad.startPad);
export const toggleVariant = withRules(presets.toggleVariant);
export const usesMarkers = withRules(deck.usesMarkers);
export const variantsOf = withRules(presets.variantsOf);

export const buildSheet = withScoring(sheet.buildSheet);
export const isSameScoring = withScoring((a, b: GivenScoring) =>
  presets.isSameScoring(a, completeScoring(b)),
);
export const roundScore = withScoring(scoring.roundScore);
export const runStakes = withScoring(runs.runStakes);
export const streakPenalty = withScoring(scoring.streakPenalty);
