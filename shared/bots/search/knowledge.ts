import {
  at,
  clockwiseFrom,
  leftOf,
  range,
  type Card,
  type GameView,
  type RoundView,
  type Seat,
} from '../../engine';
import { seatedView } from './seated-view';
import { cardCode, cardFromCode, toggleCard } from '../playout/bits';
import { Position, roundSetupOf } from '../playout/position';

/** A bid or a card. */
export type Move = number | Card;

/** A choice that another player made. In `before`, their hand holds only the cards they have played since. */
export interface Clue {
  readonly before: Position;
  readonly move: number;
}

/** All that a seat knows of the round, and the only way from a view into the search. */
export interface Knowledge {
  readonly view: GameView;
  readonly round: RoundView;
  readonly seat: Seat;
  readonly legal: readonly Move[];
  /** The seat is on turn, and the hands hold only the cards that it can see. */
  readonly now: Position;
  /** For each seat, in order. */
  readonly clues: readonly (readonly Clue[])[];
}

export function moveCode(move: Move): number {
  return typeof move === 'number' ? move : cardCode(move);
}

export function moveFromCode({ now }: Knowledge, code: number): Move {
  return now.phase === 'playing' ? cardFromCode(code) : code;
}

export function playsOf({ finishedTricks, leader, trick, bids }: RoundView): { seat: Seat; card: Card }[] {
  return [...finishedTricks, { leader: leader ?? 0, cards: trick }].flatMap(({ leader, cards }) =>
    cards.map((card, index) => ({ seat: (leader + index) % bids.length, card })),
  );
}

/** The bids in view as they were first made, and then the forced change. */
function bidsInOrder({ bids, changed, dealer }: RoundView): number[] {
  const first = clockwiseFrom(leftOf(dealer, bids.length), bids.length).map((seat) =>
    changed?.player === seat ? changed.from : at(bids, seat),
  );
  return [...first, changed && at(bids, changed.player)].filter((bid) => bid !== null);
}

export function decisionIn({ seat, round, choice }: GameView): Pick<Knowledge, 'seat' | 'round' | 'legal'> {
  if (!choice || !round || seat === null || choice.kind === 'forehead-card') {
    throw new Error('This view has nothing to choose');
  }
  return { seat, round, legal: choice.options };
}

export function knowledgeOf(whole: GameView): Knowledge {
  const view = seatedView(whole);
  const { rules, players } = view;
  const { seat, round, legal } = decisionIn(view);
  const now = new Position(roundSetupOf(rules, players, round));
  const plays = playsOf(round);
  for (const card of round.hand) toggleCard(now.hands, seat, cardCode(card));
  for (const play of plays) toggleCard(now.hands, play.seat, cardCode(play.card));
  round.foreheads?.forEach((card, holder) => card && toggleCard(now.hands, holder, cardCode(card)));

  const clues = range(players).map((): Clue[] => []);
  for (const move of [...bidsInOrder(round), ...plays.map(({ card }) => cardCode(card))]) {
    if (now.turn !== seat) at(clues, now.turn).push({ before: now.clone(), move });
    now.move(move);
  }
  now.turn = seat;
  return { view, round, seat, legal, now, clues };
}
