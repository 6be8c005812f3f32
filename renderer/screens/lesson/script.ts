import { STANDARD_RULES, type Card, type Rules } from '../../../shared/engine';

/** The standard game in small: 1, 2, 3, 4, 3, 2 and 1 cards, with clubs as trump in the middle. */
export const LESSON_RULES: Rules = { ...STANDARD_RULES, peak: 4, repeatTurn: false };

/** The learner has the first seat and deals first, and so is left of the dealer in the hook's round. */
export const LEARNER = 0;
export const OPPONENTS = 2;

type Seats<Each> = readonly [learner: Each, first: Each, second: Each];

export interface LessonRound {
  /** Its texts are under `lesson.rounds.<topic>`. */
  readonly topic: string;
  /** An opponent plays the first of these that is allowed. */
  readonly hands: Seats<readonly Card[]>;
  readonly bids: Seats<number>;
  /** What the learner changes to, where the bids add up. */
  readonly changedBid?: number;
  /** The learner's card in each trick. Where none is named, any that is allowed makes the bid. */
  readonly cards: readonly Card[];
}

export const ROUNDS: readonly LessonRound[] = [
  { topic: 'trick', hands: [['AH'], ['9H'], ['KH']], bids: [1, 0, 1], cards: ['AH'] },
  {
    topic: 'suit',
    hands: [
      ['4S', 'AD'],
      ['AC', '7D'],
      ['KS', 'KD'],
    ],
    bids: [1, 0, 2],
    cards: ['4S'],
  },
  {
    topic: 'exact',
    hands: [
      ['AS', '2D', 'JH'],
      ['5S', 'KD', '6C'],
      ['9S', '8D', 'TC'],
    ],
    bids: [1, 1, 0],
    cards: ['AS', '2D'],
  },
  {
    topic: 'trump',
    hands: [
      ['3C', '2D', '4D', '3S'],
      ['AH', 'KD', '9D', 'TS'],
      ['6H', '8D', 'JS', '9C'],
    ],
    bids: [1, 2, 2],
    cards: ['3C'],
  },
  {
    topic: 'zero',
    hands: [
      ['3S', '9S', '2H'],
      ['5S', '6D', '8H'],
      ['7S', 'KD', '4S'],
    ],
    bids: [0, 0, 2],
    cards: ['3S', '9S'],
  },
  {
    topic: 'hook',
    hands: [
      ['AS', 'QS'],
      ['7S', 'AH'],
      ['4S', '8D'],
    ],
    bids: [1, 1, 0],
    changedBid: 2,
    cards: ['AS'],
  },
  { topic: 'alone', hands: [['3D'], ['TD'], ['AS']], bids: [0, 1, 1], cards: [] },
];
