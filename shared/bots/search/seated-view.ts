import { at, range, type GameView, type RoundResult, type RoundView, type Seat } from '../../engine';

/**
 * The view as if the round's players were the whole table, in seats from 0 and clockwise, which is all that the
 * search knows of. Moves name no seat, so nothing needs turning back.
 */
export function seatedView(view: GameView): GameView {
  const { round } = view;
  if (!round) return view;
  const { seating } = round;
  if (seating.length === view.players && seating.every((player, seat) => player === seat)) return view;

  const seats = range(seating.length);
  const own = <Item>(list: readonly Item[]): Item[] => seating.map((player) => at(list, player));
  const seatOf = (player: Seat): Seat => seating.indexOf(player);
  const ifAny = (player: Seat | null): Seat | null => (player === null ? null : seatOf(player));
  const changeOf = ({ changed }: RoundResult | RoundView): RoundResult['changed'] =>
    changed && seating.includes(changed.player) ? { ...changed, player: seatOf(changed.player) } : null;
  return {
    ...view,
    players: seats.length,
    seating: seats,
    seat: ifAny(view.seat),
    dealer: seatOf(round.dealer),
    // Earlier rounds count for each player's runs. Their dealer may have gone, and is then -1.
    results: view.results.map((result) => ({
      ...result,
      dealer: seatOf(result.dealer),
      bids: own(result.bids),
      tricks: own(result.tricks),
      changed: changeOf(result),
    })),
    adjustments: view.adjustments.flatMap((each) =>
      seating.includes(each.player) ? { ...each, player: seatOf(each.player) } : [],
    ),
    totals: own(view.totals),
    places: own(view.places),
    round: {
      ...round,
      seating: seats,
      dealer: seatOf(round.dealer),
      turn: ifAny(round.turn),
      leader: ifAny(round.leader),
      changed: changeOf(round),
      hasBid: own(round.hasBid),
      bids: own(round.bids),
      handSizes: own(round.handSizes),
      foreheads: round.foreheads && own(round.foreheads),
      taken: own(round.taken),
      finishedTricks: round.finishedTricks.map(({ leader, cards, winner }) => ({
        leader: seatOf(leader),
        cards,
        winner: seatOf(winner),
      })),
    },
  };
}
