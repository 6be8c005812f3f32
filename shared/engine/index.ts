export type { AnyGame, AnyRound, AnyView } from './any-game';
export { awaitedIn } from './awaited';
export { firstLeader, hookedSeat, legalBids, seatToChange, type Auction } from './bidding';
export { FULL_DECK, isPictureCard, rankOf, RANKS, rankValue, sortHand, suitOf, SUITS } from './card';
export type { Card, Rank, Suit } from './card';
export { checkRules, checkRulesAlone, RULES_PROBLEMS, type RulesProblem } from './check-rules';
export { shuffleAndDeal, type Deal, type RandomBelow } from './deal';
export { deckFor, largestHand, usesMarkers } from './deck';
export { estimatedMinutes } from './duration';
export {
  apply,
  dealerOf,
  isFinished,
  planAsDealt,
  planToDeal,
  startGame,
  type Action,
  type Game,
} from './game';
export { hasDealsLeft, isSeatChange, type SeatChange } from './game-seating';
export { completeRules, type GivenRules, type GivenScoring } from './given-rules';
export { at, range, replaceAt, sum } from './list';
export { REFUSALS, type Outcome, type Refusal } from './outcome';
export {
  isBetweenRounds,
  MAX_PAD_COLUMNS,
  PAD_STEPS,
  startPad,
  type CarriedSheet,
  type Pad,
  type PadStep,
} from './pad';
export { applyPad, type PadAction, type ScorerAction } from './pad-action';
export { warningCost, warningsOf } from './pad-adjustments';
export { padAllows, padBidOptions, padObstacle, previewPad } from './pad-preview';
export { fitsHand } from './pad-round';
export { canMarkMisses, tricksIfOthersHit, unbalancedRounds, wrongSum, type Obstacle } from './pad-tricks';
export { padChoiceFor, padViewFor, type PadRoundView, type PadView } from './pad-view';
export {
  GAME_PRESETS,
  gamePresetOf,
  hasVariant,
  isSameRules,
  isSameScoring,
  keysOf,
  SCORING_PRESETS,
  toggleVariant,
  VARIANTS,
  variantsOf,
  type GamePreset,
  type Variant,
} from './presets';
export { PHASES, type Phase, type Round } from './round';
export * from './rules';
export { hitsInRow, runStakes } from './runs';
export { fitToTable, isForeheadRound, schedule, type RoundPlan } from './schedule';
export { roundScore, STREAK_PENALTIES, streakPenalty } from './scoring';
export { clockwiseFrom, leftOf, playerAfter, playerLeftOf, seatedFrom, type Seat } from './seat';
export { checkSeating, seatedAt, type Arrival } from './seating';
export { buildSheet, places } from './sheet';
export type { Adjustment, RoundResult, Sheet, SheetCell, SheetRow } from './sheet';
export { isOpenToTakeBacks, type Play } from './take-back';
export { legalCards, trickWinner, type FinishedTrick } from './trick';
export { choiceFor, viewFor, type Choice, type GameView, type RoundView } from './view';
