// Where people sit and who is dealt in: changing chairs, sitting out, and what of that goes on to the next game.
import { at, checkSeating, dealerWith, MAX_PLAYERS, keepingChairs, range, seatedAt } from '../engine';
import type { ErrorCode, RequestOf } from '../protocol';
import { startingSeating, type CardsRecord } from '../record';
import type { TableContext } from './context';
import { manages } from './roster';
import type { Viewer } from './viewer';

/** Every column, clockwise, with those who sit out in the chairs that they left. */
export function chairsOf({ header, events }: CardsRecord): readonly number[] {
  let seating = startingSeating(header);
  let chairs = keepingChairs(range(header.players.length), seating);
  for (const event of events) {
    if (event.type === 'reseat') seating = event.seating;
    else if (event.type === 'arrive') seating = seatedAt(seating, event.seat, chairs.length);
    else continue;
    chairs = keepingChairs(chairs, seating);
  }
  return chairs;
}

/** The columns that get cards in the next deal. When the game has none left, that is the next game's first. */
function dealtInNext(table: TableContext, { game }: CardsRecord): readonly number[] {
  if (table.hasDealsLeft) return game.seating;
  const others = range(game.players).filter((column) => !game.seating.includes(column));
  const willing = [...game.seating, ...others].filter((column) => {
    const playsUnlessTold = game.seating.includes(column) || at(table.players, column).isNewcomer;
    return at(table.state.seats, column).playsNextGame ?? playsUnlessTold;
  });
  return willing.slice(0, MAX_PLAYERS.cards);
}

/** The ids of those whom the next deal passes by. */
export function sittingOut(table: TableContext): string[] {
  if (table.record?.mode !== 'cards') return [];
  const dealtIn = dealtInNext(table, table.record);
  return table.players.flatMap(({ id }, column) => (dealtIn.includes(column) ? [] : id));
}

export function sitOut(
  table: TableContext,
  viewer: Viewer,
  { player: id, on }: RequestOf<'sit-out'>,
): ErrorCode | null {
  const isAllowed =
    id === viewer.playerId || manages(table.state, viewer) || (on && table.mayActForAbsent(viewer, id));
  if (!isAllowed) return 'not-allowed';
  const record = table.dealtGame;
  if (typeof record === 'string') return record;
  const player = table.indexOf(id);
  if (player === null) return 'no-such-player';
  const now = dealtInNext(table, record);
  if (on !== now.includes(player)) return null;
  const seating = chairsOf(record).filter((each) => (each === player ? !on : now.includes(each)));
  // A dealer who comes back before the next deal gets it back.
  const dealer = on ? undefined : dealerWith(record.game, seating);
  if (table.hasDealsLeft) return table.commit({ type: 'reseat', seating, dealer });
  return checkSeating(seating, record.game.players, 'cards') ?? table.updateSeat(id, { playsNextGame: !on });
}

/** In a dealt game the order counts from the next deal, and those who sit out may be left out of `ids`. */
export function reorder(table: TableContext, ids: readonly string[]): ErrorCode | null {
  const { record, state } = table;
  if (record?.mode === 'pad') return 'already-started';
  const order = ids.flatMap((id) => table.indexOf(id) ?? []);
  const before = record?.game.seating ?? range(state.seats.length);
  const isEachOnce = new Set(order).size === ids.length && before.every((each) => order.includes(each));
  if (!isEachOnce) return 'no-such-player';
  if (!record) return table.update({ seats: order.map((seat) => at(state.seats, seat)) });
  const seating = order.filter((column) => before.includes(column));
  return seating.join() === before.join() ? null : table.commit({ type: 'reseat', seating });
}
