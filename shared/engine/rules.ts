import { SUITS, type Suit } from './card';

export const LADDERS = ['up-down', 'down-up', 'up', 'down'] as const;
export const TRUMP_RULES = ['fixed', 'drawn', 'drawn-picture-none'] as const;
export const BIDDING_RULES = ['together', 'in-turn'] as const;
export const HOOK_RULES = ['left-of-dealer', 'dealer', 'none'] as const;
export const FIRST_LEAD_RULES = ['left-of-dealer', 'highest-bid'] as const;
export const MISS_RULES = ['nothing', 'tricks', 'per-trick-off', 'growing', 'doubling'] as const;
export const NEXT_DEALER_RULES = ['clockwise', 'worst-miss'] as const;
export const RUN_KINDS = ['hits', 'misses'] as const;

/** The app deals the cards, or only keeps the score of real ones. */
export const MODES = ['cards', 'pad'] as const;
export type Mode = (typeof MODES)[number];

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS: Readonly<Record<Mode, number>> = { cards: 8, pad: 10 };
export const MAX_PLAYERS_WITH_MARKERS = 4;
export const MAX_HAND = 17;
export const MAX_ROUNDS = 2 * MAX_HAND;
export const MAX_SCORING_NUMBER = 100;
export const MAX_TRUMP_ORDER = 5;
export const MAX_NO_TRUMP_HAND = 3;
export const MAX_DECKS = 3;
export const MAX_RUNS = 8;

/** Points given in the round where a run of hits or misses reaches this length. */
export interface Run {
  readonly of: (typeof RUN_KINDS)[number];
  readonly length: number;
  readonly points: number;
}

export interface Scoring {
  readonly base: number;
  readonly perTrick: number;
  readonly squared: boolean;
  readonly zeroBid: number;
  readonly miss: (typeof MISS_RULES)[number];
  readonly penalty: number;
  readonly streakPenalty: boolean;
  readonly runs: readonly Run[];
  readonly secondWarning: number;
}

/** docs/rules.md describes each field. */
export interface Rules {
  readonly ladder: (typeof LADDERS)[number];
  readonly peak: number | 'whole-deck';
  readonly repeatTurn: boolean;
  readonly trump: (typeof TRUMP_RULES)[number];
  readonly twosAsMarkers: boolean;
  readonly forehead: boolean;
  readonly bidding: (typeof BIDDING_RULES)[number];
  readonly hook: (typeof HOOK_RULES)[number];
  readonly hookOneCard: boolean;
  readonly firstLead: (typeof FIRST_LEAD_RULES)[number];
  readonly trumpOrder: readonly (Suit | null)[];
  readonly noTrumpUpTo: number;
  readonly hands: readonly number[] | null;
  readonly decks: number;
  readonly nextDealer: (typeof NEXT_DEALER_RULES)[number];
  readonly scoring: Scoring;
}

export const STANDARD_RULES: Rules = {
  ladder: 'up-down',
  peak: 10,
  repeatTurn: true,
  trump: 'fixed',
  twosAsMarkers: false,
  forehead: false,
  bidding: 'together',
  hook: 'left-of-dealer',
  hookOneCard: true,
  firstLead: 'left-of-dealer',
  trumpOrder: SUITS,
  noTrumpUpTo: 3,
  hands: null,
  decks: 1,
  nextDealer: 'clockwise',
  scoring: {
    base: 10,
    perTrick: 1,
    squared: false,
    zeroBid: 10,
    miss: 'nothing',
    penalty: 0,
    streakPenalty: false,
    runs: [],
    secondWarning: 0,
  },
};
