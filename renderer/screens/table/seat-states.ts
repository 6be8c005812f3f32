import { at, range, trickWinner, type Sheet } from '../../../shared/engine';
import type { PlayerInfo, Snapshot } from '../../../shared/protocol';
import { playsOf, type AnyRound, type Play } from '../../round/events';

/** What the room is looking at. */
export type Moment = 'bidding' | 'count' | 'reveal' | 'change' | 'play' | 'score';

/** The large part of a player's plate. */
export type SeatFace =
  | { readonly kind: 'no-bid' }
  /** A null bid is a closed fist. */
  | { readonly kind: 'hand'; readonly bid: number | null; readonly from: number | null }
  | { readonly kind: 'tricks'; readonly bid: number; readonly taken: number }
  | { readonly kind: 'score'; readonly bid: number; readonly taken: number; readonly points: number };

export interface SeatState {
  /** An index into the snapshot's players. */
  readonly player: number;
  readonly info: PlayerInfo;
  readonly face: SeatFace;
  readonly isDealer: boolean;
  /** `turn`: the table waits for this player alone. `bid`: for this player among others. */
  readonly awaited: 'turn' | 'bid' | null;
  readonly mustChange: boolean;
  readonly tookTrick: boolean;
  readonly total: number;
  readonly leadsGame: boolean;
  readonly cardsHeld: number;
}

export interface TrickOnTable {
  readonly plays: readonly Play[];
  /** The player whose card wins so far. */
  readonly winning: number | null;
}

export function momentOf({ hold }: Snapshot, { phase }: AnyRound): Moment {
  if (hold === 'round') return 'score';
  if (hold === 'reveal') return 'reveal';
  if (phase === 'counting') return 'count';
  if (phase === 'changing') return 'change';
  return phase === 'bidding' ? 'bidding' : 'play';
}

export function hasPlayBegun(round: AnyRound): boolean {
  return 'trick' in round && round.trick.length + round.finishedTricks.length > 0;
}

/** A finished trick lies on the table through its hold. */
export function trickOnTable({ game, hold }: Snapshot): TrickOnTable {
  const round = game?.round;
  if (!round) return { plays: [], winning: null };
  const held = hold === 'trick' ? round.finishedTricks[round.finishedTricks.length - 1] : undefined;
  const cards = held?.cards ?? round.trick;
  const plays = playsOf(held?.leader ?? round.leader ?? 0, cards, game.players);
  return { plays, winning: cards.length > 0 ? at(plays, trickWinner(cards, round.trump)).player : null };
}

function faceOf(round: AnyRound, moment: Moment, sheet: Sheet, player: number): SeatFace {
  const bid = round.bids[player] ?? null;
  if (bid === null) return round.hasBid[player] ? { kind: 'hand', bid, from: null } : { kind: 'no-bid' };

  const from = round.changed?.player === player ? round.changed.from : null;
  const taken = ('taken' in round ? round.taken : round.tricks)[player] ?? null;
  const cell = moment === 'score' ? sheet.rows[round.index]?.cells[player] : null;
  if (cell) return { kind: 'score', bid, taken: cell.tricks, points: cell.points };
  // The hands stay open until the first card, so that a changed bid is seen by all.
  const isCounted = taken !== null && ('tricks' in round || hasPlayBegun(round));
  return isCounted ? { kind: 'tricks', bid, taken } : { kind: 'hand', bid, from };
}

/** The players at the table, clockwise. */
export function seatStates(snapshot: Snapshot, round: AnyRound, sheet: Sheet): SeatState[] {
  const { hold, pad, players } = snapshot;
  const moment = momentOf(snapshot, round);
  const trickTaker = hold === 'trick' ? trickOnTable(snapshot).winning : null;
  const isDecided = sheet.places.some((place) => place > 1);

  function awaited(player: number): SeatState['awaited'] {
    if (hold) return null;
    if (round.turn !== null) return round.turn === player ? 'turn' : null;
    return moment === 'bidding' && !round.hasBid[player] ? 'bid' : null;
  }

  return (pad?.seating ?? range(players.length)).map((player) => ({
    player,
    info: at(players, player),
    face: faceOf(round, moment, sheet, player),
    isDealer: round.dealer === player,
    awaited: awaited(player),
    mustChange: moment === 'change' && round.turn === player,
    tookTrick: trickTaker === player,
    total: at(sheet.totals, player),
    leadsGame: isDecided && sheet.places[player] === 1,
    cardsHeld: 'handSizes' in round ? at(round.handSizes, player) : 0,
  }));
}
