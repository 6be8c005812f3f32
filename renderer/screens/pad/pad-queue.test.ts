import { expect, test, vi } from 'vitest';
import { shallowRef } from 'vue';
import { applyPad, padViewFor, type PadAction } from '../../../shared/engine';
import { newPad } from '../../../shared/engine/test-pad-kit';
import type { RequestOf, Snapshot } from '../../../shared/protocol';
import type { Answer } from '../../connection/outbox';
import { createPadQueue } from './pad-queue';

const bid = (player: number, value: number) => ({ type: 'bid', round: 0, player, bid: value }) as const;

/** A host that answers only when the test lets it. */
function slowHost() {
  let pad = newPad(3);
  let padRevision = 0;
  const see = () => ({
    pad: padViewFor(pad, null),
    padRevision,
    table: { gameId: 'game' },
    you: { player: null },
  });
  const snapshot = shallowRef(see() as unknown as Snapshot);
  const inbox: { request: RequestOf<'pad'>; reply: (answer: Answer) => void }[] = [];
  const reported: string[] = [];

  function commit(action: PadAction): Answer {
    const outcome = applyPad(pad, action);
    if (!outcome.ok) return { error: outcome.refusal };
    pad = outcome.state;
    padRevision++;
    snapshot.value = see() as unknown as Snapshot;
    return { error: null };
  }

  async function answer({ copies = 1 } = {}) {
    await vi.waitUntil(() => inbox.length > 0, { interval: 1, timeout: 10_000 });
    const { request, reply } = inbox.shift()!;
    const handle = (): Answer =>
      request.revision === padRevision ? commit(request.action) : { error: 'stale-revision' };
    reply(Array.from({ length: copies }, handle).at(-1)!);
  }

  const queue = createPadQueue({
    snapshot: () => snapshot.value,
    request: (request) => new Promise((reply) => inbox.push({ request: request as RequestOf<'pad'>, reply })),
    report: (refusal) => reported.push(refusal),
  });
  return { queue, answer, commit, reported, bids: () => pad.round?.bids };
}

test('taps show at once, and reach a slow host in order', async () => {
  const { queue, answer, bids } = slowHost();
  const taps = [bid(0, 1), bid(1, 2), bid(1, 3)].map((action) => queue.write(action));
  expect(queue.view.value?.round?.bids).toEqual([1, 3, null]);
  for (const tap of taps) await Promise.all([answer(), tap]);
  expect(bids()).toEqual([1, 3, null]);
});

test('a tap that crosses a sealed bid is sent again', async () => {
  const { queue, answer, commit, bids } = slowHost();
  const tap = queue.write(bid(0, 1));
  await Promise.resolve();
  commit({ type: 'seal', player: 2, bid: 0 });
  await answer();
  await answer();
  expect(await tap).toBeNull();
  expect(bids()).toEqual([1, null, null]);
});

test('when a reply is lost, an entry stands and an undo happens once', async () => {
  const { queue, answer, commit, reported, bids } = slowHost();
  commit(bid(0, 1));
  await Promise.all([queue.write(bid(1, 2)), answer({ copies: 2 })]);
  expect(reported).toEqual([]);
  await Promise.all([queue.write({ type: 'undo' }), answer({ copies: 2 })]);
  expect(bids()).toEqual([1, null, null]);
});

test('a refusal is reported once, and an undo behind it does not take back something else', async () => {
  const { queue, answer, commit, reported, bids } = slowHost();
  commit(bid(0, 1));
  await Promise.all([queue.write(bid(1, 9)), queue.write({ type: 'undo' }), answer()]);
  expect(reported).toEqual(['bid-out-of-range']);
  expect(bids()).toEqual([1, null, null]);
  expect(queue.view.value?.round?.bids).toEqual([1, null, null]);
});
