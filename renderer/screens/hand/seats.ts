import { at, buildSheet, sortHand, trickWinner } from '../../../shared/engine';
import type { Card, RoundView, SheetCell } from '../../../shared/engine';
import type { PlayerInfo, Snapshot } from '../../../shared/protocol';
import { playsInRound, playsOf, scoredRounds, type Play } from '../../round/events';

/** What lies on the table in front of a player. */
export type Spot =
  | { readonly kind: 'empty' }
  | { readonly kind: 'bid'; readonly bid: number | null; readonly from: number | null }
  | { readonly kind: 'forehead'; readonly card: Card }
  | { readonly kind: 'card'; readonly card: Card; readonly isWinning: boolean }
  | { readonly kind: 'score'; readonly cell: SheetCell };

export interface SeatView {
  readonly seat: number;
  readonly player: PlayerInfo;
  readonly isYou: boolean;
  readonly deals: boolean;
  readonly isAwaited: boolean;
  readonly mustChange: boolean;
  readonly hasBid: boolean;
  readonly bid: number | null;
  /** Null until the play has begun. */
  readonly taken: number | null;
  readonly total: number;
  readonly place: number;
  readonly spot: Spot;
}

/** A place in the hand, which stays empty once its card is played. A card on your forehead is null. */
export interface HandSlot {
  readonly card: Card | null;
  readonly isHeld: boolean;
}

/** The hand as it was dealt, so that no card moves during the round, also after a reload. */
export function handSlots(round: RoundView, you: number): HandSlot[] {
  if (round.foreheads) return [{ card: null, isHeld: round.handSizes[you] === 1 }];
  const played = playsInRound(round).flatMap(({ player, card }) => (player === you ? card : []));
  return sortHand([...round.hand, ...played]).map((card) => ({ card, isHeld: round.hand.includes(card) }));
}

/** The players that the table is waiting for. */
export function awaitedSeats({ hold, table }: Snapshot, round: RoundView): number[] {
  if (hold || table.paused) return [];
  if (round.turn !== null) return [round.turn];
  return round.hasBid.flatMap((hasBid, seat) => (hasBid ? [] : seat));
}

function trickOnTable({ hold, players }: Snapshot, round: RoundView): Play[] {
  const held = hold === 'trick' ? round.finishedTricks.at(-1) : undefined;
  return playsOf(held?.leader ?? round.leader ?? 0, held?.cards ?? round.trick, players.length);
}

export function seatViews(snapshot: Snapshot, round: RoundView): SeatView[] {
  const { hold, players, table, you } = snapshot;
  const sheet = buildSheet(table.rules.scoring, players.length, scoredRounds(snapshot));
  const plays = trickOnTable(snapshot, round);
  const cards = plays.map(({ card }) => card);
  const winning = cards.length > 0 ? cards[trickWinner(cards, round.trump)] : null;
  const awaited = awaitedSeats(snapshot, round);
  const isRevealing = hold === 'count' || hold === 'reveal';
  const hasPlayBegun = (round.phase === 'playing' || round.phase === 'done') && !isRevealing;
  const isCardPlayed = plays.length + round.finishedTricks.length > 0;

  function spotOf(seat: number): Spot {
    const card = plays.find(({ player }) => player === seat)?.card;
    if (card) return { kind: 'card', card, isWinning: card === winning };
    const cell = sheet.rows[round.index]?.cells[seat];
    if (cell) return { kind: 'score', cell };
    const forehead = round.foreheads?.[seat];
    if (forehead && !isRevealing) return { kind: 'forehead', card: forehead };
    if (isCardPlayed || !round.hasBid[seat]) return { kind: 'empty' };
    const from = round.changed?.player === seat ? round.changed.from : null;
    return { kind: 'bid', bid: at(round.bids, seat), from };
  }

  return players.map((player, seat) => ({
    seat,
    player,
    isYou: seat === you.player,
    deals: seat === round.dealer,
    isAwaited: awaited.includes(seat),
    mustChange: round.phase === 'changing' && round.turn === seat,
    hasBid: at(round.hasBid, seat),
    bid: at(round.bids, seat),
    taken: hasPlayBegun ? at(round.taken, seat) : null,
    total: at(sheet.totals, seat),
    place: at(sheet.places, seat),
    spot: spotOf(seat),
  }));
}
