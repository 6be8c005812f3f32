import { count, countAbove, countBelow, highest, lowest, NO_SUIT, suitKind } from '../playout/bits';
import { winChances, updateEstimates, WHOLE_HAND } from '../playout/estimates';
import { NONE, type Position } from '../playout/position';
import { FeatureSpace, type NeuralNet, type NetShape } from './neural-net';

const { min } = Math;
const KINDS = 3;
const space = new FeatureSpace();

// The context.
const ROUND = space.table(12, 5, 2);
const PLACE = space.table(5, 4, 2);
const STAGE = space.table(3, 3, 2, 2);
const BIDS_SEEN = space.table(13, 3);
const HELD_CARD = space.table(4, 13, KINDS);
const HELD_AMONG = space.table(4, 13, KINDS);
const SUIT_TOP = space.table(6, 8, KINDS);
const SUIT_BOTTOM = space.table(4, 6, KINDS);

// One option.
const BID = space.table(9, 6, 2);
const SURPLUS = space.table(25, 4);
const BALANCE = space.table(9, 3, 2);

export const BID_SHAPE: NetShape = { features: space.size, featuresPerOption: 3 };

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Writes what the seat on turn knows into the neural net's inputs, and gives the size of the context. */
export function describeBids(position: Position, options: Int32Array, total: number, net: NeuralNet): number {
  const { context, optionFeatures } = net;
  const { turn } = position;
  const { players, cards, trump, dealer, hooked, rules } = position.setup;
  const noTrump = +(trump === NO_SUIT);
  const crowd = min(players - 2, 3);
  let size = 0;
  updateEstimates(position);
  const strength = winChances[WHOLE_HAND] ?? 0;

  for (let suit = 0; suit < 4; suit++) {
    const held = position.held(turn, suit);
    const live = position.live[suit] ?? 0;
    const kind = suitKind(suit, trump);
    let honours = 0;
    for (let rest = held; rest !== 0; rest ^= 1 << highest(rest)) {
      const rank = highest(rest);
      const fromTop = countAbove(live, rank);
      if (fromTop < 3) honours |= 1 << fromTop;
      context[size++] = HELD_CARD + (min(countBelow(held, rank), 3) * 13 + fromTop) * KINDS + kind;
      context[size++] = HELD_AMONG + (crowd * 13 + fromTop) * KINDS + kind;
    }
    context[size++] = SUIT_TOP + (min(count(held), 5) * 8 + honours) * KINDS + kind;
    if (held === 0) continue;
    const bottom = min(countBelow(live, lowest(held)) >> 1, 5);
    context[size++] = SUIT_BOTTOM + (min(count(held) - 1, 3) * 6 + bottom) * KINDS + kind;
  }

  let seen = 0;
  for (let step = 1; step < players && position.seesBids(); step++) {
    if (position.bids[position.seatAfter(turn, step)] !== NONE) seen++;
  }
  const stage = seen === 0 ? 0 : seen < players - 1 ? 1 : 2;
  const seenTotal = seen === 0 ? 0 : position.othersBids();
  const othersExpected = seenTotal + ((players - 1 - seen) * cards) / players;
  const place = (turn - dealer - 1 + players) % players;
  const hook = hooked === NONE ? 0 : hooked === turn ? 1 : 2;
  context[size++] = ROUND + (min(cards - 1, 11) * 5 + min(players - 2, 4)) * 2 + noTrump;
  context[size++] =
    PLACE + ((place === players - 1 ? 4 : min(place, 3)) * 4 + min(cards - 1, 3)) * 2 + noTrump;
  context[size++] =
    STAGE +
    ((stage * 3 + hook) * 2 + +(rules.firstLead === 'highest-bid')) * 2 +
    ((position.spoilers >> turn) & 1);
  context[size++] =
    BIDS_SEEN + clamp((2 * (seenTotal - (seen * cards) / players) + 6.5) | 0, 0, 12) * 3 + stage;

  for (let index = 0; index < total; index++) {
    const bid = options[index] ?? 0;
    const start = index * BID_SHAPE.featuresPerOption;
    optionFeatures[start] = BID + (min(bid, 8) * 6 + min(cards >> 1, 5)) * 2 + noTrump;
    optionFeatures[start + 1] = SURPLUS + clamp(((strength - bid) * 3 + 12.5) | 0, 0, 24) * 4 + crowd;
    optionFeatures[start + 2] =
      BALANCE + (clamp((othersExpected + bid - cards + 4.5) | 0, 0, 8) * 3 + stage) * 2 + +(hook === 1);
  }
  return size;
}
