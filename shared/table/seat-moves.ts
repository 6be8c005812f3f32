// A seat that goes to another device takes its hand along, so every screen is told, and who allowed it.
import { MAX_SEAT_MOVES, type SeatMove } from '../protocol';
import type { TableContext } from './context';
import type { SavedMove, TableState } from './state';
import type { Viewer } from './viewer';

/** Enough for a phone that slept through a few moves. Every snapshot carries them. */
const MOVES_FOR_EVERYONE = 4;

export function recordSeatMove(
  table: TableContext,
  move: SavedMove['move'],
  losingTokens: readonly (string | null | undefined)[],
): void {
  const { seatMoves = [] } = table.state;
  const number = (seatMoves.at(-1)?.number ?? 0) + 1;
  const losers = losingTokens.flatMap((token) => token ?? []);
  table.update({ seatMoves: [...seatMoves, { number, losers, move }].slice(-MAX_SEAT_MOVES) });
}

export function seatMovesFor(state: TableState, { token }: Viewer): SeatMove[] | undefined {
  return state.seatMoves?.flatMap(({ number, losers, move }, index, all) => {
    const wasYours = (token !== undefined && losers.includes(token)) || undefined;
    const isRecent = index >= all.length - MOVES_FOR_EVERYONE;
    return wasYours || isRecent ? { id: `${state.id.slice(0, 8)}.${number}`, ...move, wasYours } : [];
  });
}

/** The move that has just cost this viewer its seat, if one has. */
export function moveLostBy(state: TableState, viewer: Viewer): SeatMove | undefined {
  const move = seatMovesFor(state, viewer)?.at(-1);
  return move?.wasYours ? move : undefined;
}
