import { count } from '../playout/bits';
import { equalsOf, optionFor } from '../playout/options';
import type { Policy } from '../playout/policy';
import type { Position } from '../playout/position';
import type { Clue } from './knowledge';

// People do not play exactly like the policy, so its probabilities are flattened, and any move may be a mistake.
const BID_TEMPERATURE = 1.6;
const CARD_TEMPERATURE = 1.8;
const BID_MISTAKE_RATE = 0.03;
const CARD_MISTAKE_RATE = 0.15;

/** The chance that the seat on turn makes this move, holding what `position` says. */
export function chanceOfMove(policy: Policy, position: Position, move: number): number {
  const isCard = position.phase === 'playing';
  const total = policy.scoreOptions(position);
  policy.softmax(total, isCard ? CARD_TEMPERATURE : BID_TEMPERATURE);
  const chance = policy.chances[policy.options.indexOf(optionFor(position, move))] ?? 0;
  const mistakeRate = isCard ? CARD_MISTAKE_RATE : BID_MISTAKE_RATE;
  // Someone who held equal cards might as well have played another of them.
  return ((1 - mistakeRate) * chance + mistakeRate / total) / (isCard ? count(equalsOf(position, move)) : 1);
}

/** The chance of all of a seat's moves, had it now held what `world` says. Gives 0 once it is under `enough`. */
export function likelihoodOfClues(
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
