import type { AnyRound, AnyView } from './any-game';
import { firstLeader, legalBids, nextBidder } from './bidding';
import { at } from './list';
import type { Pad, PadRound, PadStep } from './pad';
import { padPlan } from './pad-plan';
import { impliedTricks, unbalancedRounds } from './pad-tricks';
import { auctionOf, playerToChange } from './pad-round';
import type { RoundPlan } from './schedule';
import type { Seat } from './seating';
import { buildSheet } from './sheet';
import type { Choice } from './view';

/** Players are columns of the sheet, as in `PadRound`. */
export interface PadRoundView extends AnyRound {
  readonly phase: 'bidding' | 'counting' | 'changing' | 'playing';
  readonly tricks: readonly (number | null)[];
  /** Those who are marked as having missed. */
  readonly marked: readonly number[];
  /** When one player's tricks are blank, the number that makes the round add up. */
  readonly proposed: { readonly player: number; readonly tricks: number } | null;
}

export interface PadView extends AnyView<PadRoundView> {
  /** Every round of the game, as it was played or as the players now seated would deal it. */
  readonly plan: readonly RoundPlan[];
  /** Every column, clockwise. Those who are away have the chair that they left. */
  readonly chairs: readonly number[];
  /** Finished rounds whose tricks do not add up. */
  readonly unbalanced: readonly number[];
  readonly canUndo: boolean;
  /** What undo would take back. */
  readonly lastStep: PadStep | null;
}

function playerIn(pad: Pad, seat: Seat | null): number | null {
  return seat === null ? null : at(pad.seating, seat);
}

function phaseOf(pad: Pad, round: PadRound): PadRoundView['phase'] {
  if (round.counting) return 'counting';
  if (auctionOf(pad, round).bids.includes(null)) return 'bidding';
  return playerToChange(pad, round) === null ? 'playing' : 'changing';
}

function turnOf(pad: Pad, round: PadRound): number | null {
  const bidder = pad.rules.bidding === 'in-turn' ? playerIn(pad, nextBidder(auctionOf(pad, round))) : null;
  return bidder ?? playerToChange(pad, round);
}

/** While a bid must still change, nobody knows who has the highest. */
function leaderOf(pad: Pad, round: PadRound): number | null {
  if (pad.rules.firstLead === 'highest-bid' && playerToChange(pad, round) !== null) return null;
  return playerIn(pad, firstLeader(pad.rules, auctionOf(pad, round)));
}

/** The bid that a player may make from their own phone. */
export function padChoiceFor(pad: Pad, player: number): Choice | null {
  const { rules, round, seating } = pad;
  if (!round || round.counting || !seating.includes(player)) return null;
  const isBlank = round.bids[player] === null;
  if (rules.bidding === 'together' && isBlank) {
    // A sealed bid is free: the hook applies after the reveal.
    const unseen = { ...auctionOf(pad, round), bids: seating.map(() => null) };
    return { kind: 'bid', options: legalBids(rules, unseen, seating.indexOf(player)) };
  }
  if (turnOf(pad, round) !== player) return null;
  const options = legalBids(rules, auctionOf(pad, round), seating.indexOf(player));
  return { kind: isBlank ? 'bid' : 'change-bid', options };
}

function roundViewFor(pad: Pad, round: PadRound, viewer: number | null): PadRoundView {
  const [implied = null, ...others] = impliedTricks(round, pad.seating);
  return {
    index: pad.results.length,
    cards: round.cards,
    trump: round.trump,
    dealer: round.dealer,
    leader: leaderOf(pad, round),
    phase: phaseOf(pad, round),
    turn: turnOf(pad, round),
    hasBid: round.bids.map((bid, player) => bid !== null || round.sealed[player] !== null),
    bids: round.bids,
    changed: round.changed,
    sealedBid: viewer === null ? null : (round.sealed[viewer] ?? null),
    tricks: round.tricks,
    marked: round.marked,
    proposed: others.length === 0 ? implied : null,
  };
}

/** Hides the sealed bids of everyone but the viewer, from the scorer too. */
export function padViewFor(pad: Pad, viewer: number | null): PadView {
  const { totals, places } = buildSheet(pad.rules.scoring, pad.names.length, pad.results, pad.adjustments);
  return {
    rules: pad.rules,
    startedWith: pad.startedWith,
    plan: padPlan(pad),
    chairs: pad.chairs,
    seating: pad.seating,
    results: pad.results,
    adjustments: pad.adjustments,
    unbalanced: unbalancedRounds(pad.results),
    totals,
    places,
    finished: pad.round === null,
    canUndo: pad.previous !== null,
    lastStep: pad.lastStep,
    round: pad.round && roundViewFor(pad, pad.round, viewer),
  };
}
