import { at, range, sum } from '../../engine';
import { cardsOf, toggleCard } from '../playout/bits';
import type { Policy } from '../playout/policy';
import type { Position } from '../playout/position';
import { below, type Random } from '../random';
import { dealUnseen, shuffle, type Holder } from './deal-unseen';
import type { Clue, Knowledge } from './knowledge';
import { likelihoodOfClues, chanceOfMove } from './likelihood';

/** Samples worlds, which are guesses at all the hidden cards, in proportion to how well they fit the moves seen. */
export interface Worlds {
  /** The position is reused by the next call. */
  next(): Position;
}

const STEPS_PER_WORLD = 1.5;
const BURN_IN_STEPS = 12;
const MOST_SWAPS = 4;
/** Swaps between two holders cannot reach every deal when voids are tight, so the walk starts again now and then. */
const WORLDS_PER_WALK = 128;

function unseenCards({ now }: Knowledge): number[] {
  const seen = new Set(range(now.setup.players).flatMap((seat) => cardsOf(now.hands, seat)));
  return cardsOf(now.live, 0).filter((card) => !seen.has(card));
}

interface Place extends Holder {
  /** Null for the stock. */
  readonly seat: number | null;
  readonly start: number;
  readonly clues: readonly Clue[];
  chance: number;
}

/** A Metropolis walk over deals: swap cards between two holders, and accept the swap by the likelihood of their moves. */
class DealWalk implements Worlds {
  private readonly world: Position;
  private readonly scratch: Position;
  private readonly places: Place[] = [];
  private readonly placeOfSlot: Place[];
  private readonly hasClues: boolean;
  private readonly swaps: number[] = [];
  private slots: number[];
  private made = 0;

  constructor(
    private readonly knowledge: Knowledge,
    private readonly policy: Policy,
    private readonly random: Random,
  ) {
    const { now, round, clues } = knowledge;
    this.world = now.clone();
    this.scratch = now.clone();
    this.slots = unseenCards(knowledge);
    this.hasClues = clues.some((ofSeat) => ofSeat.length > 0);
    let start = 0;
    for (const [seat, size] of round.handSizes.entries()) {
      if (seat === knowledge.seat || size === 0) continue;
      this.places.push({ seat, size, start, voids: now.voids[seat] ?? 0, clues: at(clues, seat), chance: 1 });
      start += size;
    }
    this.places.push({ seat: null, size: this.slots.length - start, start, voids: 0, clues: [], chance: 1 });
    this.placeOfSlot = this.places.flatMap((place) => range(place.size).map(() => place));
  }

  next(): Position {
    if (!this.hasClues) {
      shuffle(this.slots, this.random);
      this.fillHands();
    } else if (this.made++ % WORLDS_PER_WALK === 0) {
      this.slots = dealUnseen(this.slots, this.places, this.random);
      this.fillHands();
      for (const place of this.places) place.chance = this.chanceOf(place, 0);
      this.walk(BURN_IN_STEPS);
    } else {
      this.walk(STEPS_PER_WORLD);
    }
    return this.world;
  }

  private fillHands(): void {
    this.world.hands.set(this.knowledge.now.hands);
    for (let slot = 0; slot < this.slots.length; slot++) this.toggle(slot);
  }

  private toggle(slot: number): void {
    const { seat } = at(this.placeOfSlot, slot);
    if (seat !== null) toggleCard(this.world.hands, seat, this.slots[slot] ?? 0);
  }

  private swap(one: number, other: number): void {
    const card = this.slots[one] ?? 0;
    this.toggle(one);
    this.toggle(other);
    this.slots[one] = this.slots[other] ?? 0;
    this.slots[other] = card;
    this.toggle(one);
    this.toggle(other);
  }

  private mayHold({ voids }: Place, slot: number): boolean {
    return ((voids >> ((this.slots[slot] ?? 0) >> 4)) & 1) === 0;
  }

  private chanceOf({ clues }: Place, enough: number): number {
    return likelihoodOfClues(this.policy, clues, this.world, this.scratch, enough);
  }

  private walk(stepsPerHand: number): void {
    const hands = this.places.length - 1;
    for (let step = 0; step < stepsPerHand * hands; step++)
      this.step(at(this.places, below(this.random, hands)));
  }

  private step(one: Place): void {
    const { random, swaps } = this;
    if (one.size === this.slots.length) return;
    const outside = below(random, this.slots.length - one.size);
    const other = at(this.placeOfSlot, outside < one.start ? outside : outside + one.size);
    for (let tries = 1 + below(random, MOST_SWAPS); tries > 0; tries--) {
      const from = one.start + below(random, one.size);
      const to = other.start + below(random, other.size);
      if (!this.mayHold(other, from) || !this.mayHold(one, to)) continue;
      this.swap(from, to);
      swaps.push(from, to);
    }
    if (swaps.length === 0) return;

    const enough = random() * one.chance * other.chance;
    const ofOne = this.chanceOf(one, enough);
    const ofOther = ofOne === 0 ? 0 : this.chanceOf(other, enough / ofOne);
    if (ofOne * ofOther > enough) {
      one.chance = ofOne;
      other.chance = ofOther;
      swaps.length = 0;
    }
    while (swaps.length > 0) this.swap(swaps.pop() ?? 0, swaps.pop() ?? 0);
  }
}

/** Only the seat's own card is hidden, so each card that it may be is weighed exactly, by the bids in view. */
function foreheadWorlds(knowledge: Knowledge, policy: Policy, random: Random): Worlds {
  const { now, seat, clues } = knowledge;
  const scratch = now.clone();
  const withCard = (position: Position, card: number): Position => {
    toggleCard(scratch.copy(position).hands, seat, card);
    return scratch;
  };
  const cards = unseenCards(knowledge);
  const chances = cards.map((card) =>
    clues
      .flat()
      .reduce((chance, { before, move }) => chance * chanceOfMove(policy, withCard(before, card), move), 1),
  );
  const total = sum(chances);
  // Steps of the golden ratio spread the draws evenly.
  let share = random();
  return {
    next() {
      share = (share + 0.618_033_988_75) % 1;
      let ticket = share * total;
      const drawn = chances.findIndex((chance) => (ticket -= chance) <= 0);
      return withCard(now, cards.at(drawn) ?? 0);
    },
  };
}

export function createWorlds(knowledge: Knowledge, policy: Policy, random: Random): Worlds {
  return knowledge.now.setup.forehead
    ? foreheadWorlds(knowledge, policy, random)
    : new DealWalk(knowledge, policy, random);
}
