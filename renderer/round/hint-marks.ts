import type { Card } from '../../shared/engine';
import type { Hint } from '../../shared/protocol/hint';

/** A sure trick, or another card that the hint speaks of. */
export type Mark = 'sure' | 'named';

export function markOf(hint: Hint | null | undefined, card: Card | null): Mark | null {
  if (!hint || !card) return null;
  if (hint.kind === 'card') return hint.card === card ? 'named' : null;
  if (hint.reason?.sure.includes(card)) return 'sure';
  return hint.reason?.unsure.includes(card) ? 'named' : null;
}
