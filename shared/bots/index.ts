import { at, rankValue, suitOf, trickWinner, roundScore, type Card, type GameView } from '../engine';
import type { Hint } from '../protocol/hint';
import type { BotLevel } from '../protocol/values';
import type { Advice, Move } from './advice';

export type { Advice, Move, OptionAdvice } from './advice';
export { below, seededRandom, type Random } from './random';

export interface Effort {
  readonly seed: number;
  readonly isOutOfTime?: () => boolean;
}

function expectedTricks({ round, players }: GameView): number {
  if (!round) return 0;
  const worth = (card: Card): number =>
    ((rankValue(card) + 1) / 13) ** (suitOf(card) === round.trump ? players / 4 : players * 1.5);
  return round.hand.reduce((total, card) => total + worth(card) * 0.85, 0);
}

/** A move by rule of thumb, for when there is no time to think. */
export function quickMove(view: GameView): Move {
  const { choice, round, seat } = view;
  if (!choice || !round || seat === null || choice.kind === 'forehead-card')
    throw new Error('Nothing to choose');
  if (choice.kind !== 'card') {
    const aim = expectedTricks(view);
    return at(
      [...choice.options].sort((a, b) => Math.abs(a - aim) - Math.abs(b - aim)),
      0,
    );
  }
  const strength = (card: Card): number => rankValue(card) + (suitOf(card) === round.trump ? 13 : 0);
  const rising = [...choice.options].sort((a, b) => strength(a) - strength(b));
  const isAhead = (card: Card): boolean =>
    trickWinner([...round.trick, card], round.trump) === round.trick.length;
  const wantsTrick = at(round.taken, seat) < (round.bids[seat] ?? 0);
  return rising.filter((card) => isAhead(card) === wantsTrick).at(-1) ?? at(rising, 0);
}

export function chooseMove(view: GameView, level: BotLevel, effort: Effort): Move {
  void level;
  void effort;
  return quickMove(view);
}

/** The expert's opinion of every option. The same view always gives the same advice. */
export function advise(view: GameView): Advice {
  const best = quickMove(view);
  const moves: readonly Move[] = view.choice && 'options' in view.choice ? view.choice.options : [];
  const options = moves.map((move) => {
    const bid = typeof move === 'number' ? move : (view.round?.bids[view.seat ?? 0] ?? 0);
    const chance =
      0.6 / (typeof move === 'number' ? 1 + 2 * (move - expectedTricks(view)) ** 2 : move === best ? 1 : 1.5);
    return { move, chance, points: chance * roundScore(view.rules.scoring, bid, bid) };
  });
  return { best, options };
}

export function hintFor(view: GameView, effort: Effort): Hint {
  void effort;
  const { best, options } = advise(view);
  if (typeof best === 'number') {
    return {
      kind: 'bid',
      bid: best,
      chances: options.map(({ move, chance }) => ({ bid: Number(move), chance })),
    };
  }
  return {
    kind: 'card',
    card: best,
    reason: 'best-odds',
    chance: options.find(({ move }) => move === best)?.chance ?? 0,
  };
}

/** A hint from a few samples, for when there is no time to think. */
export function quickHint(view: GameView): Hint {
  return hintFor(view, { seed: 0, isOutOfTime: () => true });
}
