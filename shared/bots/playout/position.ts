import { deckFor, firstLeader, hookedSeat, isForeheadRound, leftOf, MAX_PLAYERS, range } from '../../engine';
import type { RoundView, Rules } from '../../engine';
import { beats, cardCode, suitCode, toggleCard } from './bits';

export const NONE = -1;
const SEATS = MAX_PLAYERS.cards;

/** What stays the same for a whole round. */
export interface RoundSetup {
  readonly rules: Rules;
  readonly players: number;
  readonly cards: number;
  readonly trump: number;
  readonly turned: number;
  readonly dealer: number;
  readonly hooked: number;
  readonly forehead: boolean;
}

export function roundSetupOf(
  rules: Rules,
  players: number,
  { cards, trump, turned, dealer }: Pick<RoundView, 'cards' | 'trump' | 'turned' | 'dealer'>,
): RoundSetup {
  return {
    rules,
    players,
    cards,
    trump: suitCode(trump),
    turned: turned ? cardCode(turned) : NONE,
    dealer,
    hooked: hookedSeat(rules, { cards, dealer, bids: range(players).map(() => null) }) ?? NONE,
    forehead: isForeheadRound(rules, cards),
  };
}

/**
 * A round on bit masks, changed in place: the engine's immutable state is far too slow for playouts.
 * It trusts that moves are legal. position.test.ts holds it to the engine.
 */
export class Position {
  private readonly cells = new Int32Array(SEATS * 7 + 4);
  readonly hands = this.cells.subarray(0, SEATS * 4);
  readonly bids = this.cells.subarray(SEATS * 4, SEATS * 5).fill(NONE);
  readonly taken = this.cells.subarray(SEATS * 5, SEATS * 6);
  /** For each seat, a bit for each suit that it has failed to follow. */
  readonly voids = this.cells.subarray(SEATS * 6, SEATS * 7);
  /** The cards that have not been shown to the table. */
  readonly live = this.cells.subarray(SEATS * 7);
  phase: 'bidding' | 'changing' | 'playing' = 'bidding';
  turn = 0;
  /** Counts the trick in progress. */
  tricksLeft = 0;
  inTrick = 0;
  ledSuit = 0;
  winningCard = 0;
  winningSeat = 0;
  wasHooked = false;
  /** A bit for each seat that also plays against the others' bids, and not just for its own. */
  spoilers = 0;

  constructor(readonly setup: RoundSetup) {
    for (const card of deckFor(setup.rules, setup.players)) toggleCard(this.live, 0, cardCode(card));
    if (setup.turned !== NONE) toggleCard(this.live, 0, setup.turned);
    this.turn = leftOf(setup.dealer, setup.players);
    this.tricksLeft = setup.cards;
  }

  copy(from: Position): this {
    this.cells.set(from.cells);
    this.phase = from.phase;
    this.turn = from.turn;
    this.tricksLeft = from.tricksLeft;
    this.inTrick = from.inTrick;
    this.ledSuit = from.ledSuit;
    this.winningCard = from.winningCard;
    this.winningSeat = from.winningSeat;
    this.wasHooked = from.wasHooked;
    this.spoilers = from.spoilers;
    return this;
  }

  clone(): Position {
    return new Position(this.setup).copy(this);
  }

  held(seat: number, suit: number): number {
    return this.hands[seat * 4 + suit] ?? 0;
  }

  /** The cards of a suit that the seat on turn cannot place. */
  unseen(suit: number): number {
    return (this.live[suit] ?? 0) & ~this.held(this.turn, suit);
  }

  /** Negative once the seat has taken too many. */
  needs(seat: number): number {
    return (this.bids[seat] ?? 0) - (this.taken[seat] ?? 0);
  }

  hasMissed(seat: number): boolean {
    return this.needs(seat) < 0 || this.needs(seat) > this.tricksLeft;
  }

  isVoid(seat: number, suit: number): boolean {
    return (((this.voids[seat] ?? 0) >> suit) & 1) === 1;
  }

  seatAfter(seat: number, steps = 1): number {
    const next = seat + steps;
    return next >= this.setup.players ? next - this.setup.players : next;
  }

  /** Whether the seat on turn sees the bids made so far. */
  seesBids(): boolean {
    return this.phase !== 'bidding' || this.setup.rules.bidding === 'in-turn';
  }

  othersBids(): number {
    let total = 0;
    for (let step = 1; step < this.setup.players; step++) {
      total += Math.max(0, this.bids[this.seatAfter(this.turn, step)] ?? 0);
    }
    return total;
  }

  /** Negative when the hook rules out no bid. */
  forbiddenBid(): number {
    return this.turn === this.setup.hooked && this.seesBids() ? this.setup.cards - this.othersBids() : NONE;
  }

  mustFollow(): boolean {
    return this.inTrick > 0 && this.held(this.turn, this.ledSuit) !== 0;
  }

  wouldHeadTrick(card: number): boolean {
    return this.inTrick === 0 || beats(card, this.winningCard, this.setup.trump);
  }

  /** Makes a bid or plays a card, for the seat on turn. Sealed bids may come in any order. */
  move(move: number): void {
    if (this.phase === 'playing') this.play(move);
    else this.bid(move);
  }

  private bid(bid: number): void {
    const { rules, players, cards, dealer, hooked } = this.setup;
    const addsUp = this.othersBids() + bid === cards;
    this.bids[this.turn] = bid;
    for (let step = 1; step <= players; step++) {
      this.turn = this.seatAfter(dealer, step);
      if (this.bids[this.turn] === NONE) return;
    }
    if (addsUp && hooked !== NONE) {
      this.phase = 'changing';
      this.turn = hooked;
      this.wasHooked = true;
      return;
    }
    this.phase = 'playing';
    this.turn = this.seatAfter(dealer);
    if (rules.firstLead !== 'left-of-dealer') {
      this.turn =
        firstLeader(rules, { cards, dealer, bids: [...this.bids.subarray(0, players)] }) ?? this.turn;
    }
  }

  private play(card: number): void {
    const seat = this.turn;
    toggleCard(this.hands, seat, card);
    toggleCard(this.live, 0, card);
    if (this.inTrick === 0) this.ledSuit = card >> 4;
    if (card >> 4 !== this.ledSuit) this.voids[seat] = (this.voids[seat] ?? 0) | (1 << this.ledSuit);
    if (this.wouldHeadTrick(card)) {
      this.winningCard = card;
      this.winningSeat = seat;
    }
    this.turn = this.seatAfter(seat);
    if (++this.inTrick < this.setup.players) return;
    this.taken[this.winningSeat] = (this.taken[this.winningSeat] ?? 0) + 1;
    this.turn = this.winningSeat;
    this.inTrick = 0;
    this.tricksLeft--;
  }
}
