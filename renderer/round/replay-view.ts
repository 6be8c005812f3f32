import { at, type FinishedTrick, type Suit } from '../../shared/engine';
import type { OpenRound } from '../../shared/protocol/review';
import type { ReplayFrame } from '../../shared/review/replay';
import { bidOf } from './bids';
import { playsOf } from './events';
import { laidCards, type SeatView, type TableView } from './table-view';

/** The table at one card of a round that was played earlier. */
export function replayView(
  round: OpenRound,
  frame: ReplayFrame,
  players: readonly SeatView['info'][],
): TableView {
  const plays = playsOf(frame.leader, at(round.tricks, frame.trick).cards, round.seating);
  const trick = laidCards(
    plays.filter(({ player }) => at(frame.seats, player).onTable !== null),
    round.trump,
  );
  const seats = round.seating.map((player): SeatView => ({
    player,
    info: at(players, player),
    deals: player === round.dealer,
    bid: bidOf(round, player),
    taken: at(frame.seats, player).taken,
    laid: trick.get(player),
    tookTrick: player === frame.ahead && frame.isTrickOver,
  }));
  return {
    deal: `${round.index}`,
    pace: 'normal',
    cards: round.cards,
    scene: 'play',
    hasPlayBegun: true,
    seats,
  };
}

/** The table as it is now, with an earlier trick of the round lying on it. */
export function withTrick(view: TableView, { leader, cards }: FinishedTrick, trump: Suit | null): TableView {
  const trick = laidCards(
    playsOf(
      leader,
      cards,
      view.seats.map(({ player }) => player),
    ),
    trump,
  );
  const seats = view.seats.map((seat) => ({
    ...seat,
    awaited: undefined,
    tookTrick: false,
    laid: trick.get(seat.player),
  }));
  return { ...view, pace: 'instant', scene: 'play', hasPlayBegun: true, seats };
}
