import { randomInt } from 'node:crypto';
import { quickHint, quickMove, type Advice, type Move } from '../../shared/bots';
import type { GameView } from '../../shared/engine';
import type { BotLevel } from '../../shared/protocol';
import type { Hint } from '../../shared/protocol/hint';
import {
  createThread,
  spawnThinkingThread,
  type BotReplies,
  type BotReply,
  type Job,
  type Question,
} from './thread';

/** Every view must hold a choice with options: a bid or a card, but not a forehead card. */
export interface Thinker {
  /** Answers by the deadline, with the quick policy's move if the thread has not. */
  move(view: GameView, level: BotLevel): Promise<Move>;
  /** Answers by the deadline too. */
  hint(view: GameView): Promise<Hint>;
  /** Waits behind moves and hints. Rejects if the thread fails, or the thinker is closed. */
  advise(view: GameView): Promise<Advice>;
  close(): Promise<void>;
}

export const DEADLINE_MS = 250;
/** The search stops this long after the question, which leaves time for the answer to travel. */
const THINK_MS = 200;

interface Waiting {
  readonly question: Question;
  readonly askedAt: number;
  readonly resolve: (answer: BotReply) => void;
  readonly reject: (error: unknown) => void;
}

export function createThinker(log: (line: string) => void, spawn = spawnThinkingThread): Thinker {
  const thread = createThread(spawn);
  const urgent = new Set<Waiting>();
  const background = new Set<Waiting>();
  let isWorking = false;
  let isClosed = false;

  const nextInLine = (): Waiting | undefined => [...urgent][0] ?? [...background][0];

  /** Bots that bid at the same time share what is left of it. */
  function jobFor(waiting: Waiting): Job | null {
    if (!urgent.has(waiting) && !background.has(waiting)) return null;
    const left = waiting.askedAt + THINK_MS - performance.now();
    return { question: waiting.question, seed: randomInt(2 ** 32), thinkMs: left / Math.max(1, urgent.size) };
  }

  async function work(): Promise<void> {
    isWorking = true;
    for (let next = nextInLine(); next; next = nextInLine()) {
      const waiting = next;
      try {
        const answer = await thread.run(() => jobFor(waiting));
        if (answer !== null) waiting.resolve(answer);
      } catch (error) {
        if (!isClosed) log(`The bots' thread failed: ${String(error)}`);
        waiting.reject(error);
      }
      urgent.delete(waiting);
      background.delete(waiting);
    }
    isWorking = false;
  }

  function ask<Asked extends Question>(question: Asked): Promise<BotReplies[Asked['kind']]> {
    if (isClosed) return Promise.reject(new Error('The thinker is closed'));
    const answer = new Promise<BotReply>((resolve, reject) => {
      const waiting = { question, askedAt: performance.now(), resolve, reject };
      if (question.kind === 'advice') return void background.add(waiting);
      urgent.add(waiting);
      setTimeout(() => {
        if (urgent.delete(waiting)) reject(new Error('Past the deadline'));
      }, DEADLINE_MS).unref();
    });
    if (!isWorking) void work();
    return answer as Promise<BotReplies[Asked['kind']]>;
  }

  return {
    move: (view, level) => ask({ kind: 'move', view, level }).catch(() => quickMove(view)),
    hint: (view) => ask({ kind: 'hint', view }).catch(() => quickHint(view)),
    advise: (view) => ask({ kind: 'advice', view }),
    async close() {
      isClosed = true;
      for (const { reject } of [...urgent, ...background]) reject(new Error('The thinker is closed'));
      urgent.clear();
      background.clear();
      await thread.stop();
    },
  };
}
