import { count, countAbove, countBelow, highest, NO_SUIT } from '../playout/bits';
import { listOptions, MAX_OPTIONS } from '../playout/options';
import type { Position } from '../playout/position';
import { canBeDealt, type Holder } from './deal-unseen';
import type { Knowledge } from './knowledge';
import { canStillMiss } from './last-card';
import { holdsInWorstCase } from './worst-case';

/** How many of a round's last tricks are searched in full. */
function exactTricks(players: number): number {
  return players <= 4 ? 3 : 2;
}

/**
 * The end of a round as a game against one opponent who holds all the other hands, and need not decide how the cards
 * lie until they are played. The seat thus chooses each card from what it has seen by then, and never from a
 * deal that it could not know.
 */
class EndgameSearch {
  private readonly verdicts = new Map<string, boolean>();
  /** One for each depth, since a new position is costly. */
  private readonly scratch: Position[] = [];

  constructor(private readonly seat: number) {}

  holdsAfter(position: Position, card: number, depth = 0): boolean {
    const next = this.after(position, card, depth);
    if (next.hasMissed(this.seat)) return false;
    const key = this.keyOf(next);
    let verdict = this.verdicts.get(key);
    if (verdict === undefined) this.verdicts.set(key, (verdict = this.holds(next, depth + 1)));
    return verdict;
  }

  private after(position: Position, card: number, depth: number): Position {
    const next = (this.scratch[depth] ??= position.clone()).copy(position);
    next.move(card);
    return next;
  }

  private holds(position: Position, depth: number): boolean {
    const isBetweenChoices = position.inTrick === 0 || this.hasPlayed(position, this.seat);
    if (isBetweenChoices && holdsInWorstCase(position, this.seat)) return true;
    if (this.handSize(position, this.seat) === 1) return !canStillMiss(position, this.seat);
    const holdsAfter = (card: number): boolean => this.holdsAfter(position, card, depth);
    return position.turn === this.seat
      ? optionsIn(position).some(holdsAfter)
      : this.rivalCards(position, depth).every(holdsAfter);
  }

  private hasPlayed({ turn, inTrick, setup: { players } }: Position, seat: number): boolean {
    return (seat - turn + players) % players >= players - inTrick;
  }

  private handSize(position: Position, seat: number): number {
    return position.tricksLeft - (this.hasPlayed(position, seat) ? 1 : 0);
  }

  private unseen(position: Position, suit: number): number {
    return (position.live[suit] ?? 0) & ~position.held(this.seat, suit);
  }

  /** Whether any deal of the unseen cards fits all that has been played. */
  private isPossible(position: Position): boolean {
    const holders: Holder[] = [];
    for (let seat = 0; seat < position.setup.players; seat++) {
      const voids = position.voids[seat] ?? 0;
      if (seat !== this.seat && voids !== 0) holders.push({ size: this.handSize(position, seat), voids });
    }
    return canBeDealt(
      [0, 1, 2, 3].map((suit) => count(this.unseen(position, suit))),
      holders,
      holders.map(({ size }) => size),
    );
  }

  /** The cards that the rival on turn may hold and play, with one for each group that has the same effect. */
  private rivalCards(position: Position, depth: number): number[] {
    const behind = position.setup.players - 1 - position.inTrick;
    const cards: number[] = [];
    for (let suit = 0; suit < 4; suit++) {
      let rest = position.isVoid(position.turn, suit) ? 0 : this.unseen(position, suit);
      if (rest === 0 || !this.isPossible(this.after(position, suit * 16 + highest(rest), depth))) continue;
      const own = position.held(this.seat, suit);
      while (rest !== 0) {
        const ownBelow = own & ((1 << highest(rest)) - 1);
        const run = ownBelow === 0 ? rest : rest & (-1 << highest(ownBelow));
        rest ^= run;
        // Between two of the seat's cards, rank only decides which rival takes the trick.
        let lastEffect = -1;
        for (let left = run; left !== 0; left ^= 1 << highest(left)) {
          const rank = highest(left);
          const effect = position.wouldHeadTrick(suit * 16 + rank)
            ? 1 + Math.min(behind, countAbove(run, rank)) * 16 + Math.min(behind, countBelow(run, rank))
            : 0;
          if (effect !== lastEffect) cards.push(suit * 16 + rank);
          lastEffect = effect;
        }
      }
    }
    return cards;
  }

  /** Ranks count only by their order, so positions that differ in nothing else share a key. */
  private keyOf(position: Position): string {
    const { turn, inTrick, tricksLeft, ledSuit, winningCard, winningSeat } = position;
    const key = [turn, inTrick, tricksLeft, position.needs(this.seat)];
    for (let suit = 0; suit < 4; suit++) {
      const own = position.held(this.seat, suit);
      let order = 1;
      for (let left = position.live[suit] ?? 0; left !== 0; left &= left - 1)
        order = order * 2 + (own & left & -left ? 1 : 0);
      key.push(order);
    }
    for (let seat = 0; seat < position.setup.players; seat++)
      key.push(seat !== this.seat ? (position.voids[seat] ?? 0) : 0);
    if (inTrick > 0) {
      const suit = winningCard >> 4;
      key.push(ledSuit, winningSeat, suit, countAbove(position.live[suit] ?? 0, winningCard & 15));
    }
    return String.fromCharCode(...key);
  }
}

function optionsIn(position: Position): number[] {
  const options = new Int32Array(MAX_OPTIONS);
  return [...options.subarray(0, listOptions(position, options))];
}

/** The options after which the bid can be made however the cards lie and the others play. Empty before the round's last tricks. */
export function sureHits({ now, seat }: Knowledge): number[] {
  const isEndgame = now.tricksLeft > 1 && now.tricksLeft <= exactTricks(now.setup.players);
  if (now.phase !== 'playing' || !isEndgame) return [];
  const search = new EndgameSearch(seat);
  return optionsIn(now).filter((card) => search.holdsAfter(now, card));
}

/**
 * Whether a move is a bid under the number of top trumps held, which take a trick each however they are played.
 * When the hook leaves only hopeless bids, sampling noise could otherwise pick this one, and no person would.
 */
export function isSureToFail({ now, seat, legal }: Knowledge, move: number): boolean {
  const { trump } = now.setup;
  if (now.phase === 'playing' || trump === NO_SUIT) return false;
  const sureTricks = countAbove(now.held(seat, trump), highest(now.unseen(trump)));
  return move < Math.min(sureTricks, Math.max(...legal.map(Number)));
}
