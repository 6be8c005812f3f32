import { range, sum } from './list';
import type { Rules } from './rules';
import { playerLeftOf, seatedFrom, type Seat } from './seating';

/** What the rules of bidding need to know of a round. A bid is null until it is made and shown. */
export interface Auction {
  readonly cards: number;
  readonly dealer: Seat;
  readonly bids: readonly (number | null)[];
  /** Who bids, clockwise. Left out, it is every seat of `bids` in order. */
  readonly seating?: readonly Seat[];
}

function biddersIn({ bids, seating }: Auction): readonly Seat[] {
  return seating ?? range(bids.length);
}

function leftOfDealer(auction: Auction): Seat {
  return playerLeftOf(biddersIn(auction), auction.dealer);
}

export function areAllIn(auction: Auction): boolean {
  return biddersIn(auction).every((seat) => auction.bids[seat] !== null);
}

/** The seat that may not let the bids add up in this round, if any. */
export function hookedSeat(rules: Rules, auction: Auction): Seat | null {
  if (rules.hook === 'none' || (auction.cards === 1 && !rules.hookOneCard)) return null;
  return rules.hook === 'dealer' ? auction.dealer : leftOfDealer(auction);
}

/** The seat that must change its bid, once all bids are in and they add up. */
export function seatToChange(rules: Rules, auction: Auction): Seat | null {
  const addsUp = areAllIn(auction) && sum(auction.bids) === auction.cards;
  return addsUp ? hookedSeat(rules, auction) : null;
}

/** Any number up to the hand size, except that the hooked seat, seeing all the others, may not add up. */
export function legalBids(rules: Rules, auction: Auction, seat: Seat): number[] {
  const others = biddersIn(auction).flatMap((other) => (other === seat ? [] : [auction.bids[other] ?? null]));
  const isHooked = seat === hookedSeat(rules, auction) && !others.includes(null);
  return range(auction.cards + 1).filter((bid) => !isHooked || sum(others) + bid !== auction.cards);
}

function fromDealersLeft(auction: Auction): Seat[] {
  return seatedFrom(biddersIn(auction), leftOfDealer(auction));
}

/** Who bids next when bids go in turn. */
export function nextBidder(auction: Auction): Seat | null {
  return fromDealersLeft(auction).find((seat) => auction.bids[seat] === null) ?? null;
}

/** Who leads to the first trick; null while that depends on bids that are not settled. */
export function firstLeader(rules: Rules, auction: Auction): Seat | null {
  if (rules.firstLead === 'left-of-dealer') return leftOfDealer(auction);
  if (!areAllIn(auction)) return null;
  const highest = Math.max(...auction.bids.map((bid) => bid ?? 0));
  return fromDealersLeft(auction).find((seat) => auction.bids[seat] === highest) ?? null;
}
