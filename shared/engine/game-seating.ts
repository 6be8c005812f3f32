// Who is dealt in. A change is taken at any time, and counts from the next deal.
import { dealerWhoStays } from './dealer';
import type { Game } from './game';
import { accept, refuse, type Outcome } from './outcome';
import { checkSeating, seatedAt, withNewColumn, type Arrival } from './seating';

export type SeatChange =
  ({ readonly type: 'arrive' } & Arrival) | { readonly type: 'reseat'; readonly seating: readonly number[] };

export function isSeatChange<Event extends { readonly type: string }>(
  event: Event,
): event is Extract<Event, { type: SeatChange['type'] }> {
  return event.type === 'arrive' || event.type === 'reseat';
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

function reseat(game: Game, seating: readonly number[]): Outcome<Game> {
  if (!hasDealsLeft(game, game.plan)) return refuse('no-deals-left');
  const refusal = checkSeating(seating, game.players, 'cards');
  if (refusal) return refuse(refusal);
  return accept({ ...game, seating, dealer: dealerWhoStays(game.dealer, game.seating, seating) });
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

export function changeSeats(game: Game, change: SeatChange): Outcome<Game> {
  return change.type === 'arrive' ? arrive(game, change) : reseat(game, change.seating);
}
