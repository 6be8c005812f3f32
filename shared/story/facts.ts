import {
  at,
  buildSheet,
  range,
  type Adjustment,
  type FinishedTrick,
  type GameView,
  type PadView,
  type RoundResult,
  type Sheet,
  type Suit,
  type Rules,
} from '../engine';
import type { Snapshot } from '../protocol';

/** The round on the table, once every bid has been shown. Lists have one entry a player. */
export interface OpenRound {
  readonly index: number;
  readonly cards: number;
  readonly trump: Suit | null;
  /** Who plays it, clockwise. */
  readonly seating: readonly number[];
  readonly bids: readonly (number | null)[];
  readonly mustChange: number | null;
  /** The finished tricks of dealt cards. */
  readonly tricks: readonly FinishedTrick[];
  /** With real cards, the tricks that the scorer has written down so far. */
  readonly written: readonly (number | null)[] | null;
  /** Those whom the scorer has marked as having missed, with no tricks. */
  readonly marked: readonly number[];
}

/** All that the story is told from. It has no field that could hold an unplayed card or a sealed bid. */
export interface Facts {
  readonly rules: Rules;
  readonly players: number;
  /** Who plays the rounds to come, as far as is known. */
  readonly seating: readonly number[];
  /** The cards of each round. */
  readonly plan: readonly number[];
  readonly results: readonly RoundResult[];
  readonly adjustments: readonly Adjustment[];
  readonly round: OpenRound | null;
  readonly isOver: boolean;
  /** Without it, each column is taken to be one player's from start to end. */
  readonly result?: Snapshot['result'];
}

function openRoundOf({ round, seating }: GameView | PadView): OpenRound | null {
  if (!round || round.phase === 'bidding' || round.phase === 'counting') return null;
  return {
    index: round.index,
    cards: round.cards,
    trump: round.trump === 'drawn' ? null : round.trump,
    seating: 'seating' in round ? round.seating : seating,
    bids: round.bids,
    mustChange: round.phase === 'changing' ? round.turn : null,
    tricks: 'finishedTricks' in round ? round.finishedTricks : [],
    written: 'tricks' in round ? round.tricks : null,
    marked: 'marked' in round ? round.marked : [],
  };
}

/** The same for every viewer of a position. Null in the lobby. */
export function factsOf(snapshot: Pick<Snapshot, 'game' | 'pad' | 'plan' | 'hold' | 'result'>): Facts | null {
  const { game, pad, plan, hold, result } = snapshot;
  const view = game ?? pad;
  if (!view) return null;
  // Nothing is told of a round's score while its last trick is shown, nor of the bids during the reveal.
  const isLastTrickHeld = hold === 'trick' && game?.round?.phase === 'done';
  const isOver = view.finished && hold === null;
  return {
    rules: view.rules,
    players: view.totals.length,
    seating: view.seating,
    plan: plan.map(({ cards }) => cards),
    results: isLastTrickHeld ? view.results.slice(0, -1) : view.results,
    adjustments: view.adjustments,
    round: isOver || hold === 'reveal' ? null : openRoundOf(view),
    isOver,
    result,
  };
}

/** Whether first place on the sheet would be a win for the one who is shown in the column. */
export function mayWin({ result }: Facts, player: number): boolean {
  return !result?.withoutResult.includes(player) && !result?.takenOver.includes(player);
}

/** The sheet as it stood after so many rounds. */
export function sheetAfter({ rules, players, results, adjustments }: Facts, rounds: number): Sheet {
  return buildSheet(rules.scoring, players, results.slice(0, rounds), adjustments);
}

/** What one player bids and takes. Null for one who is not at the table. */
export type Outcome = { readonly bid: number; readonly tricks: number } | null;

/** A round that might be played: each player's outcome. */
export type Supposed = (player: number) => Outcome;

/** The totals if the next rounds went so. The engine does the sum, so it holds for every scoring. */
export function totalsIf(facts: Facts, rounds: readonly Supposed[]): readonly number[] {
  const { rules, players, plan, results, adjustments } = facts;
  const supposed = rounds.map((outcomeOf, ahead): RoundResult => {
    const outcomes = range(players).map(outcomeOf);
    return {
      cards: at(plan, results.length + ahead),
      trump: null,
      dealer: 0,
      bids: outcomes.map((outcome) => outcome?.bid ?? null),
      tricks: outcomes.map((outcome) => outcome?.tricks ?? null),
      changed: null,
      carried: false,
    };
  });
  const { totals, places } = buildSheet(rules.scoring, players, [...results, ...supposed], adjustments);
  // One who has sat out all along is placed behind those with minus points, and so is no rival.
  const isOutside = (total: number, player: number): boolean =>
    totals.some((other, each) => other <= total && at(places, each) < at(places, player));
  return totals.map((total, player) => (isOutside(total, player) ? -Infinity : total));
}

/** The first of the items that measure highest. */
export function highest<Item>(items: readonly Item[], measure: (item: Item) => number): Item {
  const measures = items.map(measure);
  return at(items, measures.indexOf(Math.max(...measures)));
}
