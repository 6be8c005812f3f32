export { awaitedIn, type AnyRound, type AnyView } from './any-game';
export { firstLeader, hookedSeat, seatToChange } from './bidding';
export { FULL_DECK, isPictureCard, rankOf, RANKS, rankValue, sortHand, suitOf, SUITS } from './card';
export type { Card, Rank, Suit } from './card';
export { checkRules, checkRulesAlone } from './check-rules';
export { shuffleAndDeal, type Deal, type RandomBelow } from './deal';
export { deckFor, largestHand, usesMarkers } from './deck';
export {
  apply,
  dealerWith,
  hasDealsLeft,
  isFinished,
  isSeatChange,
  planAsDealt,
  planToDeal,
  startGame,
  startingPointsOf,
  type Action,
  type Game,
  type SeatChange,
} from './game';
export { at, keysOf, range, replaceAt, sum } from './list';
export { REFUSALS, type Outcome, type Refusal } from './outcome';
export { isBetweenRounds, PAD_STEPS, startPad, type CarriedSheet, type Pad, type PadStep } from './pad';
export { applyPad, type PadAction, type ScorerAction } from './pad-action';
export { warningCost, warningsOf } from './pad-adjustments';
export { changedPlan, padAllows, padBidOptions, padObstacle, previewPad, seatingWith } from './pad-preview';
export { padPlan } from './pad-plan';
export { fitsHand } from './pad-round';
export {
  canMarkMisses,
  impliedTricks,
  isWrongSum,
  tricksIfOthersHit,
  unbalancedRounds,
  wrongSum,
  type Obstacle,
} from './pad-tricks';
export { padChoiceFor, padViewFor, type PadRoundView, type PadView } from './pad-view';
export {
  GAME_PRESETS,
  gamePresetOf,
  hasVariant,
  isSameRules,
  isSameScoring,
  SCORING_PRESETS,
  toggleVariant,
  VARIANTS,
  variantsOf,
  withScoringPreset,
  type Variant,
} from './presets';
export { PHASES, type Round } from './round';
export type { ValueSet } from './rule-values';
export * from './rules';
export { estimatedMinutes, fitToTable, isForeheadRound, schedule, type RoundPlan } from './schedule';
export { roundScore, STREAK_PENALTIES, streakPenalty } from './scoring';
export {
  checkSeating,
  keepingChairs,
  clockwiseFrom,
  leftOf,
  playerAfter,
  playerLeftOf,
  seatedAt,
  seatedFrom,
  type Arrival,
  type Seat,
} from './seating';
export {
  buildSheet,
  places,
  runStakes,
  type Adjustment,
  type RoundResult,
  type Sheet,
  type SheetCell,
  type SheetRow,
} from './sheet';
export { cardsInLastTrick, isOpenToTakeBacks, type Play } from './take-back';
export { legalCards, trickWinner, type FinishedTrick } from './trick';
export { choiceFor, viewFor, type Choice, type GameView, type RoundView } from './view';
