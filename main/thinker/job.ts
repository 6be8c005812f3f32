import type { Advice, Move } from '../../shared/bots';
import type { GameView } from '../../shared/engine';
import type { BotLevel } from '../../shared/protocol';
import type { Hint } from '../../shared/protocol/hint';

export type Question =
  | { readonly kind: 'move'; readonly view: GameView; readonly level: BotLevel }
  | { readonly kind: 'hint' | 'advice'; readonly view: GameView };

export interface BotReplies {
  readonly move: Move;
  readonly hint: Hint;
  readonly advice: Advice;
}

export type BotReply = BotReplies[Question['kind']];

/** Advice ignores the seed and the time, so that it is always the same. */
export interface Job {
  readonly question: Question;
  readonly seed: number;
  readonly thinkMs: number;
}

export type Report =
  | { readonly kind: 'ready' }
  | { readonly kind: 'answer'; readonly answer: BotReply }
  | { readonly kind: 'failure'; readonly message: string };
