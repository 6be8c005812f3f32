import {
  at,
  clockwiseFrom,
  playerLeftOf,
  seatedFrom,
  SUITS,
  type Obstacle,
  type PadRoundView,
  type PadView,
  type ScorerAction,
} from '../../../shared/engine';

/** A place on the pad that takes a number. */
export type Cell =
  { readonly field: 'bid' | 'tricks'; readonly player: number } | { readonly field: 'trump' };

/** What the open round and a finished one have in common. */
export type WrittenRound = Pick<
  PadRoundView,
  'index' | 'cards' | 'trump' | 'dealer' | 'bids' | 'tricks' | 'changed'
> &
  Partial<PadRoundView>;

export type Problem = Obstacle | { readonly refusal: 'too-large'; readonly most: number };

/** Where the next number goes, unless the scorer picks another cell. With `othersHit`, no tricks are asked for. */
export function nextCell({ seating }: PadView, round: PadRoundView, othersHit: boolean): Cell | null {
  if (round.phase === 'counting') return null;
  if (round.trump === 'drawn') return { field: 'trump' };
  const bidder = round.turn ?? seating.find((player) => !round.hasBid[player]);
  if (bidder !== undefined) return { field: 'bid', player: bidder };
  if (othersHit) return null;
  const taker = seating.find((player) => round.tricks[player] === null);
  return taker === undefined ? null : { field: 'tricks', player: taker };
}

/** The order in which the pad asks for the bids. */
export function askingOrder({ rules, seating }: PadView, { dealer }: PadRoundView): readonly number[] {
  return rules.bidding === 'in-turn' ? seatedFrom(seating, playerLeftOf(seating, dealer)) : seating;
}

/** A tap too many puts every later bid a row too far down, and a tap that was missed puts them a row too far up. */
export type Move = 'up' | 'down';

/** The row of bids with those of `players` moved one step, or null if there is nothing to move or no blank to move into. */
export function movedBids(
  round: WrittenRound,
  players: readonly number[],
  move: Move,
): (number | null)[] | null {
  // A forced change followed from the wrong sum, so the bid that was first written is the one to move.
  const bids = round.bids.map((bid, player) => (round.changed?.player === player ? round.changed.from : bid));
  const [first = null, ...later] = players.map((player) => at(bids, player));
  if (first === null || later.length === 0) return null;
  if (move === 'up' ? later[0] === null : later.at(-1) !== null) return null;
  const moved = move === 'up' ? later : [null, first, ...later];
  players.forEach((player, index) => (bids[player] = moved[index] ?? null));
  return bids;
}

export function hasResult({ tricks, marked }: PadRoundView): boolean {
  return marked.length > 0 || tricks.some((count) => count !== null);
}

/** The cell that an arrow key leads to. Up and down go round the table. */
export function neighbour(cell: Cell, players: readonly number[], key: string): Cell {
  if (cell.field === 'trump') return cell;
  if (key === 'ArrowLeft' || key === 'ArrowRight') {
    return { ...cell, field: key === 'ArrowLeft' ? 'bid' : 'tricks' };
  }
  const seats = clockwiseFrom(players.indexOf(cell.player), players.length);
  return { ...cell, player: at(players, at(seats, key === 'ArrowDown' ? 1 : seats.length - 1)) };
}

/** As a number, trump is 0 for none and 1 to 4 for the suits. */
export function valueIn(round: WrittenRound, cell: Cell): number | null {
  if (cell.field !== 'trump') return (cell.field === 'bid' ? round.bids : round.tricks)[cell.player] ?? null;
  if (round.trump === 'drawn') return null;
  return round.trump === null ? 0 : SUITS.indexOf(round.trump) + 1;
}

/** By a mark, or by the tricks that are written. */
export function hasMissed(round: Pick<WrittenRound, 'bids' | 'tricks' | 'marked'>, player: number): boolean {
  const tricks = round.tricks[player] ?? null;
  return tricks === null ? (round.marked?.includes(player) ?? false) : tricks !== round.bids[player];
}

export function largestIn(round: WrittenRound, cell: Cell): number {
  return cell.field === 'trump' ? SUITS.length : round.cards;
}

export function writing(round: number, cell: Cell, value: number | null): ScorerAction {
  switch (cell.field) {
    case 'bid':
      return { type: 'bid', round, player: cell.player, bid: value };
    case 'tricks':
      return { type: 'tricks', round, player: cell.player, tricks: value };
    case 'trump':
      return { type: 'trump', round, trump: SUITS[(value ?? 0) - 1] ?? null };
  }
}

/** Whether the sum leaves only one way to fill the blank tricks. That the rest made it is only likely. */
export function isCertain(implied: readonly { readonly tricks: number }[]): boolean {
  return implied.length === 1 || (implied.length > 1 && implied.every(({ tricks }) => tricks === 0));
}
