import { areAllIn, firstLeader, legalBids, nextBidder, seatToChange } from './bidding';
import { sortHand, type Card, type Suit } from './card';
import type { Deal } from './deal';
import { at, range, replaceAt } from './list';
import { accept, refuse, type Outcome } from './outcome';
import type { Rules } from './rules';
import { trumpFromTurnedCard, type RoundPlan } from './schedule';
import { playerAfter, type Seat } from './seating';
import type { RoundResult } from './sheet';
import { legalCards, trickWinner, type FinishedTrick } from './trick';

export const PHASES = ['bidding', 'counting', 'changing', 'playing', 'done'] as const;
/** In `counting` every bid is sealed and locked, and none is shown yet: "en, to, tre". */
export type Phase = (typeof PHASES)[number];

/** Lists have one entry a column of the sheet. One who sits the round out has no cards, and never a bid. */
export interface Round {
  readonly index: number;
  readonly cards: number;
  readonly trump: Suit | null;
  readonly turned: Card | null;
  readonly dealer: Seat;
  /** Who plays this round, clockwise. */
  readonly seating: readonly Seat[];
  readonly phase: Phase;
  readonly hands: readonly (readonly Card[])[];
  readonly sealed: readonly (number | null)[];
  /** The bids that everyone has seen. */
  readonly bids: readonly (number | null)[];
  readonly changed: RoundResult['changed'];
  /** Who leads the trick in progress, once that is known. */
  readonly leader: Seat | null;
  readonly trick: readonly Card[];
  readonly finishedTricks: readonly FinishedTrick[];
}

export function startRound(
  rules: Rules,
  index: number,
  plan: RoundPlan,
  { players, seating, dealer }: Pick<Round, 'seating' | 'dealer'> & { readonly players: number },
  deal: Deal,
): Round {
  const { cards } = plan;
  const bids = range(players).map(() => null);
  const drawnTrump = deal.turned && trumpFromTurnedCard(rules, deal.turned);
  return {
    index,
    cards,
    trump: plan.trump === 'drawn' ? drawnTrump : plan.trump,
    turned: deal.turned,
    dealer,
    seating,
    phase: 'bidding',
    hands: range(players).map((player) => sortHand(deal.hands[seating.indexOf(player)] ?? [])),
    sealed: bids,
    bids,
    changed: null,
    leader: firstLeader(rules, { cards, dealer, bids, seating }),
    trick: [],
    finishedTricks: [],
  };
}

/** The one seat that the round waits for; null when it waits for several, or for none. */
export function turnOf(rules: Rules, round: Round): Seat | null {
  switch (round.phase) {
    case 'bidding':
      return rules.bidding === 'in-turn' ? nextBidder(round) : null;
    case 'changing':
      return seatToChange(rules, round);
    case 'playing':
      return playerAfter(round.seating, round.leader ?? round.dealer, round.trick.length);
    case 'counting':
    case 'done':
      return null;
  }
}

export function tricksTaken(round: Round): number[] {
  return round.hands.map((_, seat) => round.finishedTricks.filter(({ winner }) => winner === seat).length);
}

function showBids(rules: Rules, before: Round, bids: Round['bids']): Round {
  const round = { ...before, bids };
  if (!areAllIn(round)) return round;
  if (seatToChange(rules, round) !== null) return { ...round, phase: 'changing' };
  return { ...round, phase: 'playing', leader: firstLeader(rules, round) };
}

export function placeBid(rules: Rules, round: Round, seat: Seat, bid: number): Outcome<Round> {
  if (round.phase !== 'bidding' && round.phase !== 'changing') return refuse('wrong-phase');
  const turn = turnOf(rules, round);
  if (turn !== null && turn !== seat) return refuse('not-your-turn');
  if (!Number.isInteger(bid) || bid < 0 || bid > round.cards) return refuse('bid-out-of-range');
  if (!legalBids(rules, round, seat).includes(bid)) return refuse('bid-adds-up');

  if (turn === null) {
    const sealed = replaceAt(round.sealed, seat, bid);
    return accept({ ...round, sealed, phase: areAllIn({ ...round, bids: sealed }) ? 'counting' : 'bidding' });
  }
  const from = at(round.bids, seat);
  const changed = from === null ? null : { player: seat, from };
  return accept(showBids(rules, { ...round, changed }, replaceAt(round.bids, seat, bid)));
}

export function revealBids(rules: Rules, round: Round): Outcome<Round> {
  return round.phase === 'counting' ? accept(showBids(rules, round, round.sealed)) : refuse('wrong-phase');
}

export function playCard(rules: Rules, round: Round, seat: Seat, card: Card): Outcome<Round> {
  if (round.phase !== 'playing' || round.leader === null) return refuse('wrong-phase');
  if (turnOf(rules, round) !== seat) return refuse('not-your-turn');
  const hand = at(round.hands, seat);
  if (!hand.includes(card)) return refuse('card-not-in-hand');
  if (!legalCards(hand, round.trick).includes(card)) return refuse('must-follow-suit');

  const remaining = hand.filter((held) => held !== card);
  const hands = replaceAt(round.hands, seat, remaining);
  const trick = [...round.trick, card];
  if (trick.length < round.seating.length) return accept({ ...round, hands, trick });

  const winner = playerAfter(round.seating, round.leader, trickWinner(trick, round.trump));
  const finishedTricks = [...round.finishedTricks, { leader: round.leader, cards: trick, winner }];
  const phase = remaining.length === 0 ? 'done' : 'playing';
  return accept({ ...round, hands, trick: [], finishedTricks, leader: winner, phase });
}

export function resultOf(round: Round): RoundResult {
  const { cards, trump, dealer, bids, changed } = round;
  const tricks = tricksTaken(round).map((taken, seat) => (round.seating.includes(seat) ? taken : null));
  return { cards, trump, dealer, bids, tricks, changed, carried: false };
}
