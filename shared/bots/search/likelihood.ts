import { count } from '../playout/bits';
import { equalsOf, optionFor } from '../playout/options';
import type { Policy } from '../playout/policy';
import type { Position } from '../playout/position';
import type { Clue } from './knowledge';

// Other players are not this policy. Its chances are softened, and any move may be a plain slip.
const BID_TEMPERATURE = 1.6;
const CARD_TEMPERATURE = 1.8;
const BID_SLIPS = 0.03;
const CARD_SLIPS = 0.15;

/** The chance that the seat on turn makes this move, holding what `position` says. */
export function chanceOfMove(policy: Policy, position: Position, move: number): number {
  const isCard = position.phase === 'playing';
  const total = policy.weigh(position);
  policy.soften(total, isCard ? CARD_TEMPERATURE : BID_TEMPERATURE);
  const chance = policy.chances[policy.options.indexOf(optionFor(position, move))] ?? 0;
  const slips = isCard ? CARD_SLIPS : BID_SLIPS;
  // Someone who held equal cards might as well have played another of them.
  return ((1 - slips) * chance + slips / total) / (isCard ? count(equalsOf(position, move)) : 1);
}

/** The chance of all of a seat's moves, had it now held what `world` says. Gives 0 once it is under `enough`. */
export function chanceOfClues(
  policy: Policy,
  clues: readonly Clue[],
  world: Position,
  scratch: Position,
  enough: number,
): number {
  let chance = 1;
  for (const { before, move } of clues) {
    const seat = before.turn;
    scratch.copy(before);
    for (let suit = 0; suit < 4; suit++)
      scratch.hands[seat * 4 + suit] = before.held(seat, suit) | world.held(seat, suit);
    chance *= chanceOfMove(policy, scratch, move);
    if (chance < enough) return 0;
  }
  return chance;
}
