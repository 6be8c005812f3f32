import { computed, shallowRef, type ComputedRef } from 'vue';
import { previewPad, type PadView, type ScorerAction } from '../../../shared/engine';
import type { Request, Snapshot } from '../../../shared/protocol';
import type { Answer } from '../../connection/outbox';

type Refusal = Answer['error'];

export interface PadQueue {
  /** The pad with every tap in it, also those that the host has yet to answer. */
  readonly view: ComputedRef<PadView | null>;
  /** A refusal is reported, unless the caller is `quiet` and shows it itself. */
  readonly write: (action: ScorerAction, options?: { quiet: boolean }) => Promise<Refusal>;
}

export interface PadLine {
  snapshot(): Snapshot | null;
  request(request: Request): Promise<Answer>;
  report(refusal: NonNullable<Refusal>): void;
}

/** The others say what the pad should hold, and so do no harm twice. */
function addsEachTime({ type }: ScorerAction): boolean {
  return type === 'undo' || type === 'adjust' || type === 'arrive';
}

/**
 * Sends the scorer's actions one by one, each with the pad's revision, so that the connection may resend it.
 * Taps made while the host is slow, or gone, wait here in order.
 */
export function createPadQueue(line: PadLine): PadQueue {
  const waiting = shallowRef<readonly ScorerAction[]>([]);
  let last: Promise<unknown> = Promise.resolve();

  async function deliver(action: ScorerAction, gameId: string | null | undefined): Promise<Refusal> {
    for (let isRetry = false; ; isRetry = true) {
      const snapshot = line.snapshot();
      if (!snapshot?.pad || snapshot.table.gameId !== gameId) return 'stale-revision';
      // The first try got through after all, and only its reply was lost.
      if (isRetry && previewPad(snapshot.pad, null, [action]) === snapshot.pad) return null;
      const { error } = await line.request({ type: 'pad', action, revision: snapshot.padRevision });
      const hasMovedOn = line.snapshot()?.padRevision !== snapshot.padRevision;
      if (error !== 'stale-revision' || addsEachTime(action) || !hasMovedOn) return error;
    }
  }

  function write(given: ScorerAction, { quiet } = { quiet: false }): Promise<Refusal> {
    const action = { ...given };
    const gameId = line.snapshot()?.table.gameId;
    waiting.value = [...waiting.value, action];
    const answer = last.then(async () => {
      if (!waiting.value.includes(action)) return 'stale-revision';
      const refusal = await deliver(action, gameId);
      // Later taps were made on a pad that never came to be.
      waiting.value = refusal ? [] : waiting.value.slice(1);
      if (refusal && !quiet) line.report(refusal);
      return refusal;
    });
    last = answer;
    return answer;
  }

  const view = computed(() => {
    const snapshot = line.snapshot();
    // These would show twice between their snapshot and their reply.
    const shown = waiting.value.filter(({ type }) => type !== 'adjust' && type !== 'arrive');
    return snapshot?.pad ? previewPad(snapshot.pad, snapshot.you.player, shown) : null;
  });

  return { view, write };
}
