import { MAX_PLAYERS } from '../../engine';
import { count, countAbove, COUNTS, highest, NO_SUIT } from './bits';
import type { Position } from './position';

// What the seat on turn sees, laid out flat by `updateEstimates`, and rough probabilities worked out from it.
// They are inputs to the neural nets, which learn what they are worth. This is the hottest code there is.

const counts = COUNTS;
/** By suit. The place for no suit stays empty. */
export const held = new Int32Array(NO_SUIT + 1);
export const unseen = new Int32Array(NO_SUIT + 1);
/** By the number of seats after the one on turn. */
export const needs = new Int32Array(MAX_PLAYERS.cards);
export const voids = new Int32Array(MAX_PLAYERS.cards);

/** The chance that one other player holds none of so many unseen cards. */
const lacks = new Float64Array(14).fill(1);

/** The share of the unseen cards that is in the others' hands is counted in this many steps. */
export const SHARES = 32;

/** Looks up a function of how many cards the others hold, on average, at `share × 16 + unseen cards`. */
export function byExpectedCards(value: (cards: number) => number): number[] {
  return Array.from({ length: (SHARES + 1) * 16 }, (_, index) =>
    value(((index >> 4) * (index & 15)) / SHARES),
  );
}

const TRUMP_WINS = Float64Array.from(byExpectedCards((higher) => 1 / (1 + 0.3 * higher)));
const SIDE_CARD_WINS = Float64Array.from(byExpectedCards((higher) => 1 / (1 + higher * (1 + higher))));

/** By card in the hand: its chance of a trick at some time, if its holder tries. The last place has their sum. */
export const winChances = new Float64Array(64);
export const WHOLE_HAND = 63;

function rateHand(share: number, trump: number): void {
  const ruffed = unseen[trump] === 0 ? 0.4 : 0.8;
  let total = 0;
  for (let suit = 0; suit < 4; suit++) {
    let rest = held[suit] ?? 0;
    if (rest === 0) continue;
    const out = unseen[suit] ?? 0;
    const wins = suit === trump ? TRUMP_WINS : SIDE_CARD_WINS;
    const survives = suit === trump ? 1 : 1 - ruffed * Math.sqrt(lacks[counts[out] ?? 0] ?? 0);
    while (rest !== 0) {
      const rank = 31 - Math.clz32(rest);
      rest ^= 1 << rank;
      total += winChances[suit * 16 + rank] = (wins[share * 16 + (counts[out >> rank] ?? 0)] ?? 0) * survives;
    }
  }
  winChances[WHOLE_HAND] = total;
}

/** Fills this file's arrays. Gives the share of the unseen cards that the others hold, from 1 to `SHARES`. */
export function updateEstimates(position: Position): number {
  const { hands, live, bids, taken, turn, tricksLeft } = position;
  const { players, trump } = position.setup;
  let hidden = 0;
  for (let suit = 0; suit < 4; suit++) {
    const mine = (held[suit] = hands[turn * 4 + suit] ?? 0);
    hidden += counts[(unseen[suit] = (live[suit] ?? 0) & ~mine)] ?? 0;
  }
  for (let step = 0, seat = turn; step < players; step++) {
    needs[step] = (bids[seat] ?? 0) - (taken[seat] ?? 0);
    voids[step] = position.voids[seat] ?? 0;
    if (++seat === players) seat = 0;
  }
  const lacksOne = Math.max(0, 1 - tricksLeft / hidden);
  for (let cards = 1, chance = lacksOne; cards < 14; cards++, chance *= lacksOne) lacks[cards] = chance;
  const share = Math.max(1, (((tricksLeft * (players - 1) - position.inTrick) * SHARES) / hidden + 0.5) | 0);
  rateHand(share, trump);
  return share;
}

/** The chance that a card which now heads the trick takes it, with so many players `behind`. Those who want no tricks duck. */
export function chanceToHold(card: number, led: number, trump: number, behind: number): number {
  const suit = card >> 4;
  const rank = card & 15;
  const followers = unseen[led] ?? 0;
  const following = counts[followers] ?? 0;
  const above = counts[followers >> rank] ?? 0;
  const hasHigher = suit === led ? 1 - (lacks[above] ?? 0) : 0;
  const lacksLower = lacks[following - above] ?? 0;
  const lacksSuit = lacks[following] ?? 0;
  const trumps = led === trump ? 0 : (unseen[trump] ?? 0);
  const hasTrump = 1 - (lacks[counts[suit === trump ? trumps >> rank : trumps] ?? 0] ?? 0);

  let chance = 1;
  for (let step = 1; step <= behind; step++) {
    const wants = needs[step] ?? 0;
    const lacking = voids[step] ?? 0;
    const eagerness = wants === 0 ? 0.05 : wants < 0 ? 0.5 : 0.85;
    const ruffs = (lacking >> trump) & 1 ? 0 : hasTrump * eagerness;
    const overtakes = hasHigher * (eagerness + (1 - eagerness) * lacksLower);
    chance *= 1 - ((lacking >> led) & 1 ? ruffs : overtakes + lacksSuit * ruffs);
  }
  return chance;
}

/** The chance that the unseen card of the seat on turn takes the trick, if the dealer's left leads. */
export function foreheadChance(position: Position): number {
  const { players, dealer, trump } = position.setup;
  const leader = position.seatAfter(dealer);
  const shown = [0, 0, 0, 0];
  for (let step = 1; step < players; step++) {
    const seat = position.seatAfter(position.turn, step);
    for (let suit = 0; suit < 4; suit++) shown[suit] = (shown[suit] ?? 0) | position.held(seat, suit);
  }
  const isTrumped = trump !== NO_SUIT && shown[trump] !== 0;
  let possible = 0;
  let winning = 0;
  for (let suit = 0; suit < 4; suit++) {
    const others = shown[suit] ?? 0;
    const mine = (position.live[suit] ?? 0) & ~others;
    const isLed = leader === position.turn || position.held(leader, suit) !== 0;
    possible += count(mine);
    if (suit === trump || (isLed && !isTrumped)) winning += countAbove(mine, highest(others));
  }
  return winning / possible;
}
