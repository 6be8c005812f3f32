import { COUNTS, NO_SUIT, suitKind } from '../playout/bits';
import * as estimates from '../playout/estimates';
import type { Position } from '../playout/position';
import { FeatureSpace, type NeuralNet, type NetShape } from './neural-net';

// Playouts spend most of their time here. Local constants and indexes worked out in place halve it.
const {
  byExpectedCards,
  chanceToHold,
  held,
  winChances,
  updateEstimates,
  needs,
  SHARES,
  unseen,
  voids,
  WHOLE_HAND,
} = estimates;
const { clz32, max, min } = Math;
const counts = COUNTS;

const KINDS = 3;
/** Plays under, heads the trick, or leads. */
const ROLES = 3;
/** 0 to 3 tricks or more, all that are left, or the bid is lost. */
const NEEDS = 6;
/** No more tricks, some, all, or the bid is lost. */
const AIMS = 4;
const AIM_OF_NEED = Uint8Array.of(0, 1, 1, 1, 2, 3);
const LOST = 3;

/** How many higher and lower cards the others hold, in bands. Only none at all is band 0. */
const bands = (edges: readonly number[]): Uint8Array =>
  Uint8Array.from(byExpectedCards((cards) => edges.filter((edge) => cards > edge).length));
const HIGHER_BANDS = bands([0, 0.3, 0.6, 1, 1.6, 2.4, 3.5, 5]);
const LOWER_BANDS = bands([0, 0.8, 2, 4]);
const HIGHER = 9;
const LOWER = 5;

const space = new FeatureSpace();
// The context.
const TABLE_SIZE = space.table(7, 2, 2);
const TASK = space.table(10, 8);
const PLACE = space.table(5, 2, AIMS, 2);
const BALANCE = space.table(7, AIMS, 2);
const YET_TO_PLAY = space.table(4, NEEDS, 2, 2);
const HAS_PLAYED = space.table(3, NEEDS, 2);
const TRUMPS_OUT = space.table(10, 5);
const TRUMPS_HELD = space.table(6, NEEDS);
const TO_BEAT = space.table(HIGHER, KINDS, 2);
const HELD_CARD = space.table(HIGHER, LOWER, KINDS, 2);
const HELD_SUIT = space.table(5, LOWER, KINDS);
// One option.
const PLAY = space.table(3, ROLES + 1, KINDS, AIMS);
const STRENGTH = space.table(HIGHER, LOWER, KINDS, ROLES);
const CARDS_ABOVE = space.table(11, KINDS, AIMS, 2);
const CARDS_BELOW = space.table(8, KINDS, 2);
const HOLDS = space.table(10, NEEDS, 2);
const PLACE_IN_SUIT = space.table(4, 4, KINDS, ROLES);
const SUIT_LEFT = space.table(HIGHER + 1, LOWER, KINDS);
const SUIT_LENGTHS = space.table(4, 6, KINDS, 2);
const VOIDS = space.table(3, 3, KINDS, 2);
const RIVAL = space.table(3, NEEDS, 2, 2);
const SURPLUS = space.table(15, 4, 2);

const PER_OPTION = 11;
export const CARD_SHAPE: NetShape = { features: space.size, featuresPerOption: PER_OPTION };

// Filled while the context is described, and read again for each option.
const needBands = new Uint8Array(needs.length);
const higherBands = new Uint8Array(64);
const lowerBands = new Uint8Array(64);
/** By suit: how many others are out of it and might trump, and how many would discard. */
const ruffers = new Uint8Array(4);
const discarders = new Uint8Array(4);

function describePlayers(position: Position, context: Int32Array): number {
  const { inTrick, tricksLeft, ledSuit } = position;
  const { players, trump } = position.setup;
  const behind = players - 1 - inTrick;
  let wanted = 0;
  for (let suit = 0; suit < 4; suit++) ruffers[suit] = discarders[suit] = 0;
  for (let step = 0; step < players; step++) {
    const wants = needs[step] ?? 0;
    const need = (needBands[step] =
      wants < 0 || wants > tricksLeft ? 5 : wants === tricksLeft ? 4 : min(wants, 3));
    wanted += max(0, wants);
    if (step === 0) continue;
    const lacking = voids[step] ?? 0;
    const lacksTrump = (lacking >> trump) & 1;
    const lacksLed = inTrick > 0 ? (lacking >> ledSuit) & 1 : 0;
    context[step] =
      step <= behind
        ? YET_TO_PLAY + ((min(behind - step, 3) * NEEDS + need) * 2 + lacksTrump) * 2 + lacksLed
        : HAS_PLAYED + (min(players - 1 - step, 2) * NEEDS + need) * 2 + lacksTrump;
    for (let rest = lacking; rest !== 0; rest &= rest - 1) {
      const suit = 31 - clz32(rest & -rest);
      const tally = wants > 0 && (suit === trump || lacksTrump === 0) ? ruffers : discarders;
      tally[suit] = min((tally[suit] ?? 0) + 1, 2);
    }
  }
  const aim = AIM_OF_NEED[needBands[0] ?? 0] ?? 0;
  context[0] =
    BALANCE + (max(0, min(wanted - tricksLeft + 3, 6)) * AIMS + aim) * 2 + (tricksLeft > 4 ? 1 : 0);
  return players;
}

function describeTask(position: Position, share: number, context: Int32Array, start: number): number {
  const { inTrick, tricksLeft, winningCard } = position;
  const { players, trump } = position.setup;
  const need = needBands[0] ?? 0;
  const aim = AIM_OF_NEED[need] ?? 0;
  const noTrump = trump === NO_SUIT ? 1 : 0;
  const trumpsOut =
    noTrump === 1 ? 0 : (1 + (((counts[unseen[trump] ?? 0] ?? 0) * share) / SHARES + 0.9)) | 0;
  let size = start;
  context[size++] =
    TABLE_SIZE +
    ((players - 2) * 2 + ((position.spoilers >> position.turn) & 1)) * 2 +
    (aim === LOST ? 1 : 0);
  context[size++] = TASK + min(tricksLeft - 2, 9) * 8 + (aim === LOST ? 7 : min(needs[0] ?? 0, 6));
  context[size++] =
    PLACE + ((min(players - 1 - inTrick, 4) * 2 + (inTrick === 0 ? 1 : 0)) * AIMS + aim) * 2 + noTrump;
  context[size++] = TRUMPS_OUT + min(trumpsOut, 9) * 5 + min(4, ((share * 5) / SHARES) | 0);
  if (noTrump === 0) context[size++] = TRUMPS_HELD + min(counts[held[trump] ?? 0] ?? 0, 5) * NEEDS + need;
  if (inTrick > 0) {
    const suit = winningCard >> 4;
    const higher = HIGHER_BANDS[share * 16 + (counts[(unseen[suit] ?? 0) >> (winningCard & 15)] ?? 0)] ?? 0;
    context[size++] =
      TO_BEAT + (higher * KINDS + suitKind(suit, trump)) * 2 + (suit === position.ledSuit ? 1 : 0);
  }
  return size;
}

function describeHand(trump: number, share: number, context: Int32Array, start: number): number {
  let size = start;
  for (let suit = 0; suit < 4; suit++) {
    let rest = held[suit] ?? 0;
    const out = unseen[suit] ?? 0;
    const outCount = counts[out] ?? 0;
    const kind = suitKind(suit, trump);
    context[size++] =
      HELD_SUIT +
      (min(counts[rest] ?? 0, 4) * LOWER + (LOWER_BANDS[share * 16 + outCount] ?? 0)) * KINDS +
      kind;
    while (rest !== 0) {
      const rank = 31 - clz32(rest);
      const above = counts[out >> rank] ?? 0;
      const higher = (higherBands[suit * 16 + rank] = HIGHER_BANDS[share * 16 + above] ?? 0);
      const lower = (lowerBands[suit * 16 + rank] = LOWER_BANDS[share * 16 + outCount - above] ?? 0);
      rest ^= 1 << rank;
      context[size++] = HELD_CARD + ((higher * LOWER + lower) * KINDS + kind) * 2 + (rest === 0 ? 1 : 0);
    }
  }
  return size;
}

function describeOptions(
  position: Position,
  share: number,
  options: Int32Array,
  total: number,
  features: Int32Array,
): void {
  const { turn, inTrick, ledSuit, winningSeat } = position;
  const { players, trump } = position.setup;
  const need = needBands[0] ?? 0;
  const aim = AIM_OF_NEED[need] ?? 0;
  const behind = players - 1 - inTrick;
  const leads = inTrick === 0 ? 1 : 0;
  const rivalsNeed = needBands[leads === 1 ? 1 : (winningSeat - turn + players) % players] ?? 0;
  const rival = (leads === 1 ? 2 : min(behind, 1)) * NEEDS + rivalsNeed;
  const spare = (winChances[WHOLE_HAND] ?? 0) - (needs[0] ?? 0);

  for (let index = 0, next = 0; index < total; index++) {
    const card = options[index] ?? 0;
    const suit = card >> 4;
    const rank = card & 15;
    const led = leads === 1 ? suit : ledSuit;
    const kind = suitKind(suit, trump);
    const kept = (held[suit] ?? 0) ^ (1 << rank);
    const keptCount = counts[kept] ?? 0;
    const keptAbove = counts[kept >> rank] ?? 0;
    const outCount = counts[unseen[suit] ?? 0] ?? 0;
    const above = counts[(unseen[suit] ?? 0) >> rank] ?? 0;
    const heads = position.wouldHeadTrick(card) ? 1 : 0;
    const role = leads + heads;
    const holds = heads === 1 ? chanceToHold(card, led, trump, behind) : 0;
    const holdsBand = heads === 0 ? 0 : holds > 0.999 ? 9 : 1 + ((holds * 8) | 0);
    const surplus =
      aim === LOST ? 14 : max(0, min(((spare - (winChances[card] ?? 0) + holds) * 3 + 7) | 0, 13));
    const suitLeft =
      kept === 0
        ? HIGHER * LOWER + (LOWER_BANDS[share * 16 + outCount] ?? 0)
        : (higherBands[suit * 16 + 31 - clz32(kept)] ?? 0) * LOWER +
          (lowerBands[suit * 16 + 31 - clz32(kept & -kept)] ?? 0);

    features[next++] =
      PLAY + ((min(behind, 2) * (ROLES + 1) + (suit === led ? role : ROLES)) * KINDS + kind) * AIMS + aim;
    features[next++] =
      STRENGTH + (((higherBands[card] ?? 0) * LOWER + (lowerBands[card] ?? 0)) * KINDS + kind) * ROLES + role;
    features[next++] = CARDS_ABOVE + ((min(above, 10) * KINDS + kind) * AIMS + aim) * 2 + heads;
    features[next++] = CARDS_BELOW + (min(outCount - above, 7) * KINDS + kind) * 2 + heads;
    features[next++] = HOLDS + (holdsBand * NEEDS + need) * 2 + leads;
    features[next++] =
      PLACE_IN_SUIT + ((min(keptAbove, 3) * 4 + min(keptCount - keptAbove, 3)) * KINDS + kind) * ROLES + role;
    features[next++] = SUIT_LEFT + suitLeft * KINDS + kind;
    features[next++] =
      SUIT_LENGTHS + ((min(keptCount, 3) * 6 + min((outCount + 1) >> 1, 5)) * KINDS + kind) * 2 + leads;
    features[next++] =
      VOIDS + (((ruffers[suit] ?? 0) * 3 + (discarders[suit] ?? 0)) * KINDS + kind) * 2 + leads;
    features[next++] = RIVAL + (rival * 2 + heads) * 2 + ((position.spoilers >> turn) & 1);
    features[next++] = SURPLUS + (surplus * 4 + ((holds * 3.99) | 0)) * 2 + (aim === 0 ? 1 : 0);
  }
}

/** Writes what the seat on turn knows into the neural net's inputs, and gives the size of the context. */
export function describeCards(
  position: Position,
  options: Int32Array,
  total: number,
  net: NeuralNet,
): number {
  const { context } = net;
  const share = updateEstimates(position);
  const afterTask = describeTask(position, share, context, describePlayers(position, context));
  const size = describeHand(position.setup.trump, share, context, afterTask);
  describeOptions(position, share, options, total, net.optionFeatures);
  return size;
}
