import type { AnyGame } from './any-game';
import type { Card } from './card';
import { checkRules } from './check-rules';
import { isFairDeal, type Deal } from './deal';
import { at, range } from './list';
import { accept, refuse, type Outcome } from './outcome';
import { placeBid, playCard, resultOf, revealBids, startRound, type Round } from './round';
import type { Rules } from './rules';
import { fitToTable, schedule, type RoundPlan } from './schedule';
import {
  checkSeating,
  dealerAfter,
  dealerWhoStays,
  seatedAt,
  withNewColumn,
  type Arrival,
  type Seat,
} from './seating';
import { takeBack } from './take-back';

/** A player is a column of the sheet, and is called a seat. Until somebody comes or goes, the two are the same. */
export interface Game extends AnyGame {
  /** How many columns the sheet has, counting those who sit out. */
  readonly players: number;
  readonly firstDealer: Seat;
  /** Who deals the first round that is not finished. */
  readonly dealer: Seat;
  /** The round in progress, or the last one until the next is dealt. */
  readonly round: Round | null;
  /** Counts every deal, so a round that is dealt again can be told from the first try. */
  readonly deals: number;
}

/** A deal during an unfinished round deals that round again. Its hands are in the order of `Game.seating`. */
export type Action =
  | ({ readonly type: 'deal' } & Deal)
  | { readonly type: 'bid'; readonly seat: Seat; readonly bid: number }
  | { readonly type: 'reveal' }
  | { readonly type: 'play'; readonly seat: Seat; readonly card: Card }
  | { readonly type: 'take-back'; readonly seat: Seat; readonly card: Card }
  | SeatChange
  | { readonly type: 'end' };

/** Throws on rules that `checkRules` refuses. */
export function startGame(rules: Rules, players: number, firstDealer: Seat): Game {
  const problem = checkRules(rules, players);
  if (problem) throw new Error(`Cannot start a game: ${problem}`);
  const plan = schedule(rules, players);
  const table = { players, startedWith: players, seating: range(players), firstDealer, dealer: firstDealer };
  return { rules, ...table, plan, results: [], adjustments: [], round: null, deals: 0, endedEarly: false };
}

export function isFinished(game: Pick<Game, 'plan' | 'results' | 'endedEarly'>): boolean {
  return game.endedEarly || game.results.length >= game.plan.length;
}

function planFor({ rules, startedWith, plan }: Game, index: number, seated: number): RoundPlan {
  return seated === startedWith ? at(plan, index) : fitToTable(rules, seated, at(plan, index));
}

/** Every round of the game: as it was dealt, or as those who are now seated would deal it. */
export function planAsDealt(game: Game): RoundPlan[] {
  const { plan, results, round, seating } = game;
  return plan.map((_, index) => {
    const dealtTo =
      round?.index === index ? round.seating : results[index]?.bids.filter((bid) => bid !== null);
    return planFor(game, index, (dealtTo ?? seating).length);
  });
}

/** What the next deal must hold. Only for a game that is not finished. */
export function planToDeal(game: Game): RoundPlan {
  return planFor(game, game.results.length, game.seating.length);
}

function dealRound(game: Game, deal: Deal): Outcome<Game> {
  const plan = planToDeal(game);
  if (!isFairDeal(game.rules, game.seating.length, plan, deal)) return refuse('bad-deal');
  const index = game.results.length;
  const round = startRound(game.rules, index, plan, game, deal);
  return accept({ ...game, round, deals: game.deals + 1 });
}

function withRound(game: Game, outcome: Outcome<Round>): Outcome<Game> {
  if (!outcome.ok) return outcome;
  const round = outcome.state;
  if (round.phase !== 'done') return accept({ ...game, round });
  const scored = { ...game, round, results: [...game.results, resultOf(round)] };
  return accept({ ...scored, dealer: dealerWith(scored, game.seating) });
}

/** Changes who is dealt in, in which order, or with what score. It is taken at any time, and leaves the round alone. */
export type SeatChange =
  | ({ readonly type: 'arrive' } & Arrival)
  | { readonly type: 'reseat'; readonly seating: readonly number[]; readonly dealer?: Seat }
  | { readonly type: 'starting-points'; readonly player: number; readonly points: number };

export function isSeatChange<Event extends { readonly type: string }>(
  event: Event,
): event is Extract<Event, { type: SeatChange['type'] }> {
  return event.type === 'arrive' || event.type === 'reseat' || event.type === 'starting-points';
}

/** Whether a round is left that has not been dealt. Takes a game, or a view with its plan. */
export function hasDealsLeft(
  {
    round,
    results,
  }: { readonly round: { readonly index: number } | null; readonly results: readonly unknown[] },
  plan: readonly unknown[],
): boolean {
  return (round ? round.index + 1 : results.length) < plan.length;
}

/** Who deals next if `seating` holds, whatever changes of seats have come and gone since the last deal. */
export function dealerWith(game: Game, seating: readonly number[]): Seat {
  const { rules, round } = game;
  if (!round) return dealerWhoStays(game.dealer, game.seating, seating);
  const due = round.phase === 'done' ? dealerAfter(rules, resultOf(round), round.seating) : round.dealer;
  return dealerWhoStays(due, round.seating, seating);
}

/** Unless a `dealer` is named, the deal stays where it is, or passes on from a dealer who leaves. */
function reseat(game: Game, seating: readonly number[], dealer?: Seat): Outcome<Game> {
  if (!hasDealsLeft(game, game.plan)) return refuse('no-deals-left');
  const refusal = checkSeating(seating, game.players, 'cards');
  if (refusal) return refuse(refusal);
  if (dealer !== undefined && !seating.includes(dealer)) return refuse('no-such-player');
  return accept({ ...game, seating, dealer: dealer ?? dealerWhoStays(game.dealer, game.seating, seating) });
}

function arrive(game: Game, { seat, points }: Arrival): Outcome<Game> {
  const { players: player, round } = game;
  const widened = {
    ...game,
    ...withNewColumn(game, player, points),
    players: player + 1,
    round: round && {
      ...round,
      hands: [...round.hands, []],
      sealed: [...round.sealed, null],
      bids: [...round.bids, null],
    },
  };
  return reseat(widened, seatedAt(game.seating, seat, player));
}

/** What a player started with. Null for one who was dealt in from the first round, and so has no starting score. */
export function startingPointsOf(
  game: Pick<Game, 'results' | 'adjustments' | 'seating'> & { readonly round: Pick<Round, 'seating'> | null },
  player: number,
): number | null {
  const [first] = game.results;
  const wasDealtIn = first ? first.bids[player] !== null : (game.round ?? game).seating.includes(player);
  return game.adjustments.find((each) => each.player === player)?.points ?? (wasDealtIn ? null : 0);
}

/** The points stand where the player came in, so that every running total after that is mended too. */
function setStartingPoints(game: Game, player: number, points: number): Outcome<Game> {
  // An export leaves out a first deal that was never played out, and then nothing shows who came late.
  const isBeforeFirstDeal = !game.round && game.results.length === 0;
  const mayHavePoints = isBeforeFirstDeal || startingPointsOf(game, player) !== null;
  if (!range(game.players).includes(player) || !mayHavePoints) return refuse('no-such-player');
  const firstRound = game.results.findIndex(({ bids }) => bids[player] !== null);
  const afterRounds =
    game.adjustments.find((each) => each.player === player)?.afterRounds ??
    (firstRound < 0 ? game.results.length : firstRound);
  const others = game.adjustments.filter((each) => each.player !== player);
  const own = points === 0 ? [] : [{ player, afterRounds, points, note: null }];
  return accept({ ...game, adjustments: [...others, ...own].sort((a, b) => a.afterRounds - b.afterRounds) });
}

function changeSeats(game: Game, change: SeatChange): Outcome<Game> {
  if (change.type === 'starting-points') return setStartingPoints(game, change.player, change.points);
  return change.type === 'arrive' ? arrive(game, change) : reseat(game, change.seating, change.dealer);
}

export function apply(game: Game, action: Action): Outcome<Game> {
  if (isFinished(game)) return refuse('game-over');
  if (action.type === 'end') return accept({ ...game, round: null, endedEarly: true });
  if (action.type === 'deal') return dealRound(game, action);
  if (isSeatChange(action)) return changeSeats(game, action);

  const { rules, round } = game;
  if (!round) return refuse('wrong-phase');
  if (action.type === 'reveal') return withRound(game, revealBids(rules, round));
  if (!round.seating.includes(action.seat)) return refuse('no-such-player');
  if (action.type === 'take-back') return withRound(game, takeBack(round, action));
  return action.type === 'bid'
    ? withRound(game, placeBid(rules, round, action.seat, action.bid))
    : withRound(game, playCard(rules, round, action.seat, action.card));
}
