import { computed, shallowRef, type ComputedRef } from 'vue';
import { previewPad, type PadStep, type PadView, type ScorerAction } from '../../../shared/engine';
import type { Request, Snapshot } from '../../../shared/protocol';
import type { RequestResult } from '../../connection/outbox';
import type { SafeStorage } from '../../connection/storage';
import { keepEntries, readEntries, targetOf, type Entry } from './waiting-entries';

type Refusal = RequestResult['error'];

export interface PadQueue {
  /** The pad with every tap in it, also those that the host has yet to answer. */
  readonly view: ComputedRef<PadView | null>;
  /** How many taps the host has yet to answer. */
  readonly unsaved: ComputedRef<number>;
  /** An undo must wait until the host has answered, since only the host knows what it would take back. */
  readonly isUndoHeld: ComputedRef<boolean>;
  /** A refusal is reported, unless the caller is `quiet` and shows it itself. */
  readonly write: (action: ScorerAction, options?: { quiet: boolean }) => Promise<Refusal>;
  /** Gives the step once it is gone from `view`, or null if nothing was undone. */
  readonly undo: () => Promise<PadStep | null>;
}

export interface PadConnection {
  /** Keeps the unanswered taps through a reload. */
  readonly storage: SafeStorage;
  snapshot(): Snapshot | null;
  isConnected(): boolean;
  request(request: Request): Promise<RequestResult>;
  /** `lost` counts the refused tap, and those that were made after it. */
  report(refusal: NonNullable<Refusal>, lost: number): void;
}

/** These would show twice between their snapshot and their reply, or change the wrong line. */
function isPreviewed({ type }: ScorerAction): boolean {
  return !['adjust', 'warn', 'edit-adjustment', 'remove-adjustment', 'arrive'].includes(type);
}

function changesRounds({ type }: ScorerAction): boolean {
  return type === 'skip-round' || type === 'add-round';
}

/** The others say what the pad should hold, and so do no harm twice. */
function addsEachTime(action: ScorerAction): boolean {
  return action.type === 'undo' || changesRounds(action) || !isPreviewed(action);
}

/**
 * Sends the scorer's actions one by one, each with the pad's revision, so that the connection may resend it.
 * Taps made while the host is slow, or gone, wait here in order.
 */
export function createPadQueue(connection: PadConnection): PadQueue {
  const waiting = shallowRef<readonly Entry[]>([]);
  const actions = computed(() => {
    const now = connection.snapshot()?.padRevision ?? 0;
    // The snapshot comes before the reply, and a round must not be skipped or added on top of it once more.
    const isInSnapshot = ({ action, revision = now }: Entry): boolean =>
      changesRounds(action) && revision < now;
    return waiting.value.filter((entry) => !isInSnapshot(entry)).map(({ action }) => action);
  });
  let last: Promise<unknown> = Promise.resolve();

  async function deliver(entry: Entry, gameId: string): Promise<Refusal> {
    const { action } = entry;
    for (;;) {
      const snapshot = connection.snapshot();
      if (!snapshot) return 'no-connection';
      if (!snapshot.pad || snapshot.table.gameId !== gameId) return 'stale-revision';
      if (entry.revision === undefined && targetOf(snapshot.pad, action) !== entry.seen) {
        const isWritten = !addsEachTime(action) && previewPad(snapshot.pad, null, [action]) === snapshot.pad;
        return isWritten ? null : 'stale-revision';
      }
      const revision = (entry.revision ??= snapshot.padRevision);
      keepEntries(connection.storage, gameId, waiting.value);
      const { error } = await connection.request({ type: 'pad', action, revision });
      if (error !== 'stale-revision' || connection.snapshot()?.padRevision === revision) return error;
      entry.revision = undefined;
    }
  }

  function enqueue(entry: Entry, gameId: string, quiet: boolean): Promise<Refusal> {
    waiting.value = [...waiting.value, entry];
    keepEntries(connection.storage, gameId, waiting.value);
    const answer = last.then(async () => {
      if (!waiting.value.includes(entry)) return 'stale-revision';
      const refusal = await deliver(entry, gameId);
      const lost = waiting.value.length;
      // Later taps were made on a pad that never came to be.
      waiting.value = refusal ? [] : waiting.value.slice(1);
      // The window has left the table. The taps stay in storage until it is back.
      if (refusal === 'no-connection') return refusal;
      keepEntries(connection.storage, gameId, waiting.value);
      if (refusal && (!quiet || lost > 1)) connection.report(refusal, lost);
      return refusal;
    });
    last = answer;
    return answer;
  }

  function write(action: ScorerAction, { quiet } = { quiet: false }): Promise<Refusal> {
    const { pad, table } = connection.snapshot() ?? {};
    if (!pad || !table?.gameId) return Promise.resolve('no-connection');
    const seen = targetOf(previewPad(pad, null, actions.value), action);
    return enqueue({ action, seen }, table.gameId, quiet);
  }

  const view = computed(() => {
    const snapshot = connection.snapshot();
    const shown = actions.value.filter(isPreviewed);
    return snapshot?.pad ? previewPad(snapshot.pad, snapshot.you.player, shown) : null;
  });

  /** The last step is one of the waiting taps, so taking it back shows at once. */
  const isLastStepOwn = computed(() => {
    const pad = connection.snapshot()?.pad;
    return Boolean(pad && previewPad({ ...pad, canUndo: false }, null, actions.value).canUndo);
  });

  const isUndoHeld = computed(() => {
    if (!actions.value.every(isPreviewed)) return true;
    return (
      !isLastStepOwn.value && (!connection.isConnected() || actions.value.some(({ type }) => type === 'undo'))
    );
  });

  async function undo(): Promise<PadStep | null> {
    if (isUndoHeld.value) {
      if (!connection.isConnected()) connection.report('no-connection', 1);
      return null;
    }
    const step = view.value?.lastStep ?? null;
    const showsAtOnce = isLastStepOwn.value;
    const refusal = write({ type: 'undo', restoreSealed: true });
    return showsAtOnce || !(await refusal) ? step : null;
  }

  const { table, you } = connection.snapshot() ?? {};
  if (table?.gameId && you?.manages) {
    for (const entry of readEntries(connection.storage, table.gameId))
      void enqueue(entry, table.gameId, false);
  }

  return { view, unsaved: computed(() => waiting.value.length), isUndoHeld, write, undo };
}
