import type { ReplayFrame } from '../../shared/review/replay';
import { at } from '../../shared/engine';
import type { OpenRound } from '../../shared/protocol/review';
import { bidOf } from './bids';
import type { SeatView, TableView } from './table-view';

export function replayView(
  round: OpenRound,
  frame: ReplayFrame,
  players: readonly SeatView['info'][],
): TableView {
  const seats = round.seating.map((player): SeatView => {
    const { hand, onTable, taken } = at(frame.seats, player);
    return {
      player,
      info: at(players, player),
      deals: player === round.dealer,
      bid: bidOf(round, player),
      taken,
      cardsHeld: hand.length,
      played: onTable ?? undefined,
      hasLed: player === frame.leader && onTable !== null,
      isWinning: player === frame.ahead,
      tookTrick: player === frame.ahead && frame.isTrickOver,
    };
  });
  return {
    deal: `${round.index}`,
    pace: 'normal',
    cards: round.cards,
    scene: 'play',
    hasPlayBegun: true,
    seats,
  };
}
