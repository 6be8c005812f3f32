import type { Card } from '../../shared/engine';

/** Someone who sits beside the player and teaches. */
export interface Coach {
  /** What this round is about. */
  readonly title: string;
  /** Said instead of the usual instruction. */
  readonly sentence: string | null;
  /** Why this bid or card is held back, or null. */
  readonly objection: (move: number | Card) => string | null;
}
