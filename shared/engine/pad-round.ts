import { seatToChange, type Auction } from './bidding';
import type { Suit } from './card';
import { dealerAfter } from './seating';
import { at, replaceAt } from './list';
import { accept, refuse, type Outcome } from './outcome';
import { openRound, type Pad, type PadRound } from './pad';
import { isWrongSum, obstacleIn, tricksIfOthersHit, withMark, type Obstacle } from './pad-tricks';

/** The round's bids by seat, as the rules of bidding want them. */
export function auctionOf({ seating }: Pad, round: PadRound): Auction {
  const bids = seating.map((player) => at(round.bids, player));
  return { cards: round.cards, dealer: seating.indexOf(round.dealer), bids };
}

/** The player who must change because the bids add up, unless the scorer has overruled that. */
export function playerToChange(pad: Pad, round: PadRound): number | null {
  const seat = round.overruled ? null : seatToChange(pad.rules, auctionOf(pad, round));
  return seat === null ? null : at(pad.seating, seat);
}

export function fitsHand(count: number, cards: number): boolean {
  return Number.isInteger(count) && count >= 0 && count <= cards;
}

export function writeBid(pad: Pad, round: PadRound, player: number, bid: number | null): Outcome<Pad> {
  if (bid !== null && !fitsHand(bid, round.cards)) return refuse('bid-out-of-range');
  const from = at(round.bids, player);
  if (bid === from && round.sealed[player] === null) return accept(pad);
  const isForced = pad.rules.bidding === 'together' && playerToChange(pad, round) === player;
  const changed = isForced && from !== null && bid !== null ? { player, from } : round.changed;
  const bids = replaceAt(round.bids, player, bid);
  const sealed = replaceAt(round.sealed, player, null);
  const marked = bid === null ? withMark(round.marked, player, false) : round.marked;
  const next = { ...round, bids, sealed, marked, changed: changeThatStands(changed, bids), overruled: false };
  return accept({ ...pad, round: countWhenAllAreIn(pad, next) });
}

/** Rewrites the whole row of bids as one step, by column. A null leaves a sealed bid alone. */
export function writeBids(pad: Pad, round: PadRound, bids: PadRound['bids']): Outcome<Pad> {
  const isAway = (bid: number | null, player: number): boolean =>
    bid !== null && !pad.seating.includes(player);
  if (bids.length !== pad.names.length || bids.some(isAway)) return refuse('no-such-player');
  if (bids.some((bid) => bid !== null && !fitsHand(bid, round.cards))) return refuse('bid-out-of-range');
  if (bids.every((bid, player) => bid === round.bids[player])) return accept(pad);
  const sealed = round.sealed.map((bid, player) => (bids[player] === null ? bid : null));
  const marked = round.marked.filter((player) => bids[player] !== null);
  const next = { ...round, bids, sealed, marked, changed: null, overruled: false };
  return accept({ ...pad, round: countWhenAllAreIn(pad, next) });
}

/** A forced change is forgotten when its bid is blanked or put back. */
export function changeThatStands(changed: PadRound['changed'], bids: PadRound['bids']): PadRound['changed'] {
  const bid = changed && at(bids, changed.player);
  return bid === null || bid === changed?.from ? null : changed;
}

export function hasSealedBid(round: PadRound): boolean {
  return round.sealed.some((bid) => bid !== null);
}

export function countWhenAllAreIn(pad: Pad, round: PadRound): PadRound {
  const allAreIn = pad.seating.every((player) => (round.bids[player] ?? round.sealed[player]) !== null);
  return { ...round, counting: (round.counting || allAreIn) && hasSealedBid(round) };
}

export function sealBid(pad: Pad, round: PadRound, player: number, bid: number): Outcome<Pad> {
  if (pad.rules.bidding !== 'together' || round.counting || round.bids[player] !== null) {
    return refuse('wrong-phase');
  }
  if (!fitsHand(bid, round.cards)) return refuse('bid-out-of-range');
  const sealed = replaceAt(round.sealed, player, bid);
  return accept({ ...pad, round: countWhenAllAreIn(pad, { ...round, sealed }) });
}

/** Counts "en, to, tre" before all bids are in, so that players without phones can show fingers on the beat. */
export function startCount(pad: Pad, round: PadRound): Outcome<Pad> {
  if (round.counting || !hasSealedBid(round)) return refuse('wrong-phase');
  return accept({ ...pad, round: { ...round, counting: true } });
}

/** A bid that was sealed before the hand was made smaller may not fit it, and its player bids again. */
export function revealSealed(pad: Pad, round: PadRound): Outcome<Pad> {
  if (!round.counting) return refuse('wrong-phase');
  const shown = round.sealed.map((bid) => (bid !== null && fitsHand(bid, round.cards) ? bid : null));
  const bids = round.bids.map((bid, player) => bid ?? at(shown, player));
  return accept({ ...pad, round: { ...round, bids, sealed: bids.map(() => null), counting: false } });
}

export function writeTricks(pad: Pad, round: PadRound, player: number, tricks: number | null): Outcome<Pad> {
  if (tricks !== null && !fitsHand(tricks, round.cards)) return refuse('tricks-out-of-range');
  if (tricks === round.tricks[player] && !round.marked.includes(player)) return accept(pad);
  const marked = withMark(round.marked, player, false);
  return accept({ ...pad, round: { ...round, marked, tricks: replaceAt(round.tricks, player, tricks) } });
}

export function writeMark(pad: Pad, round: PadRound, player: number, missed: boolean): Outcome<Pad> {
  if (round.bids[player] === null) return refuse('blank-bid');
  if (missed === round.marked.includes(player) && round.tricks[player] === null) return accept(pad);
  const marked = withMark(round.marked, player, missed);
  return accept({ ...pad, round: { ...round, marked, tricks: replaceAt(round.tricks, player, null) } });
}

export function writeDealer(pad: Pad, round: PadRound, dealer: number): Outcome<Pad> {
  return accept(dealer === round.dealer ? pad : { ...pad, round: { ...round, dealer } });
}

/** Lets bids that add up stand, until one of them is written again. */
export function overrule(pad: Pad, round: PadRound): Outcome<Pad> {
  if (playerToChange(pad, round) !== null) return accept({ ...pad, round: { ...round, overruled: true } });
  return round.overruled ? accept(pad) : refuse('wrong-phase');
}

export function obstacleToScoring(pad: Pad, round: PadRound, othersHit: boolean): Obstacle | null {
  return obstacleIn(round, pad.seating, playerToChange(pad, round), othersHit);
}

function withLaterSeals(pad: Pad): Pad {
  const { round, laterSeals } = pad;
  if (!round || laterSeals?.round !== pad.results.length) return pad;
  const sealed = round.sealed.map((_, player) =>
    pad.seating.includes(player) ? (laterSeals.sealed[player] ?? null) : null,
  );
  return { ...pad, laterSeals: null, round: countWhenAllAreIn(pad, { ...round, sealed }) };
}

export function scoreRound(
  pad: Pad,
  round: PadRound,
  { othersHit = false, anyway = false }: { readonly othersHit?: boolean; readonly anyway?: boolean },
): Outcome<Pad> {
  const obstacle = obstacleToScoring(pad, round, othersHit);
  if (obstacle && !(anyway && isWrongSum(obstacle))) return refuse(obstacle.refusal);
  const { cards, dealer, bids, changed, marked } = round;
  const trump = round.trump as Suit | null;
  const tricks = tricksIfOthersHit(round);
  const marks = (othersHit || marked.length > 0) && { marked };
  const result = { cards, trump, dealer, bids, tricks, changed, carried: false, ...marks };
  const results = [...pad.results, result];
  return accept(withLaterSeals(openRound({ ...pad, results }, dealerAfter(pad.rules, result, pad.seating))));
}
