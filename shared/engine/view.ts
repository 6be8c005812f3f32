import type { AnyRound, AnyView } from './any-game';
import { legalBids } from './bidding';
import type { Card, Suit } from './card';
import { isFinished, type Game } from './game';
import { at } from './list';
import { tricksTaken, turnOf, type Round } from './round';
import type { Rules } from './rules';
import { isForeheadRound } from './schedule';
import type { Seat } from './seating';
import { buildSheet, type Sheet } from './sheet';
import { legalCards, type FinishedTrick } from './trick';

/** What a seat may do now. A forehead card is played unseen, so that choice lists nothing. */
export type Choice =
  | { readonly kind: 'bid' | 'change-bid'; readonly options: readonly number[] }
  | { readonly kind: 'card'; readonly options: readonly Card[] }
  | { readonly kind: 'forehead-card' };

export interface RoundView extends AnyRound {
  /** Changes with every deal, also when a round is dealt again. */
  readonly deal: number;
  /** Null in a round without trump. */
  readonly trump: Suit | null;
  /** The card that was turned, under drawn trump. */
  readonly turned: Card | null;
  /** Who plays this round, clockwise. The lists below have an entry for those who sit out too. */
  readonly seating: readonly Seat[];
  /** Empty for the public, for one who sits out, and in a forehead round. */
  readonly hand: readonly Card[];
  readonly handSizes: readonly number[];
  /**
   * In a forehead round, the others' unplayed cards: all null for the public, and for one who sits out.
   * Otherwise null.
   */
  readonly foreheads: readonly (Card | null)[] | null;
  /** The trick in progress, clockwise from `leader`. */
  readonly trick: readonly Card[];
  readonly finishedTricks: readonly FinishedTrick[];
  /** How many of this round's tricks each seat has. */
  readonly taken: readonly number[];
}

export interface GameView extends AnyView<RoundView> {
  /** How many columns the sheet has, counting those who sit out. */
  readonly players: number;
  /** Null for the public, such as the table display. */
  readonly seat: Seat | null;
  readonly firstDealer: Seat;
  /** Who deals the first round that is not finished. */
  readonly dealer: Seat;
  readonly choice: Choice | null;
}

export function choiceFor({ rules, round }: Game, seat: Seat): Choice | null {
  if (!round?.seating.includes(seat)) return null;
  const bidsTogether = round.phase === 'bidding' && rules.bidding === 'together';
  if (!bidsTogether && turnOf(rules, round) !== seat) return null;
  if (round.phase !== 'playing') {
    return {
      kind: round.phase === 'changing' ? 'change-bid' : 'bid',
      options: legalBids(rules, round, seat),
    };
  }
  if (isForeheadRound(rules, round.cards)) return { kind: 'forehead-card' };
  return { kind: 'card', options: legalCards(at(round.hands, seat), round.trick) };
}

function roundViewFor(game: Game, round: Round, asker: Seat | null): RoundView {
  // One who sits out sees what the public sees, or they could tell a player what is on their own forehead.
  const viewer = asker !== null && round.seating.includes(asker) ? asker : null;
  const onForeheads = isForeheadRound(game.rules, round.cards);
  const foreheadCard = (hand: readonly Card[], seat: Seat): Card | null =>
    viewer === null || viewer === seat ? null : (hand[0] ?? null);
  return {
    index: round.index,
    deal: game.deals,
    cards: round.cards,
    trump: round.trump,
    turned: round.turned,
    dealer: round.dealer,
    seating: round.seating,
    phase: round.phase,
    turn: turnOf(game.rules, round),
    hasBid: round.bids.map((bid, seat) => bid !== null || round.sealed[seat] !== null),
    bids: round.bids,
    changed: round.changed,
    sealedBid: viewer === null ? null : at(round.sealed, viewer),
    hand: viewer === null || onForeheads ? [] : at(round.hands, viewer),
    handSizes: round.hands.map((hand) => hand.length),
    foreheads: onForeheads ? round.hands.map(foreheadCard) : null,
    leader: round.leader,
    trick: round.trick,
    finishedTricks: round.finishedTricks,
    taken: tricksTaken(round),
  };
}

/** Every viewer's view needs the totals at every move, and they change only once a round. */
const sheets = new WeakMap<Game['results'], { readonly rules: Rules; readonly sheet: Sheet }>();

function cachedSheet({ rules, players, results, adjustments }: Game): Sheet {
  const known = sheets.get(results);
  if (
    known?.rules === rules &&
    known.sheet.totals.length === players &&
    known.sheet.adjustments === adjustments
  )
    return known.sheet;
  const sheet = buildSheet(rules.scoring, players, results, adjustments);
  sheets.set(results, { rules, sheet });
  return sheet;
}

/** The only place that hides cards and bids. It names each field, so a new one stays secret until added here. */
export function viewFor(game: Game, viewer: Seat | null): GameView {
  const { totals, places } = cachedSheet(game);
  return {
    rules: game.rules,
    players: game.players,
    startedWith: game.startedWith,
    seating: game.seating,
    seat: viewer,
    firstDealer: game.firstDealer,
    dealer: game.dealer,
    results: game.results,
    adjustments: game.adjustments,
    totals,
    places,
    finished: isFinished(game),
    round: game.round && roundViewFor(game, game.round, viewer),
    choice: viewer === null ? null : choiceFor(game, viewer),
  };
}
