import { expect, test, vi } from 'vitest';
import { shallowRef } from 'vue';
import type { ScorerAction } from '../../../shared/engine';
import type { RequestOf } from '../../../shared/protocol';
import { StagedGame } from '../../../testing/stage';
import type { RequestResult } from '../../connection/outbox';
import { memoryStorage } from '../../connection/test-kit';
import { createPadQueue } from './pad-queue';

const bid = (player: number, value: number) => ({ type: 'bid', round: 0, player, bid: value }) as const;

/** A host that answers only when the test lets it. */
function slowHost() {
  const game = new StagedGame({ names: ['Kari', 'Ola', 'Per'], mode: 'pad' });
  game.start({ ladder: 'down', peak: 5 });
  const { host } = game;
  const snapshot = shallowRef(host.snapshot);
  host.watch((next) => (snapshot.value = next));
  const inbox: { request: RequestOf<'pad'>; reply: (answer: RequestResult) => void }[] = [];
  const reported: string[] = [];
  const isConnected = shallowRef(true);
  const storage = memoryStorage();
  const commit = (action: ScorerAction) => host.send({ type: 'pad', action });

  async function answer({ copies = 1 } = {}) {
    await vi.waitUntil(() => inbox.length > 0, { interval: 1, timeout: 10_000 });
    const { request, reply } = inbox.shift()!;
    reply({ error: Array.from({ length: copies }, () => host.ask(request)).at(-1)! });
  }

  /** Loads the page, which loses the requests that were on their way. */
  function load() {
    inbox.length = 0;
    return createPadQueue({
      snapshot: () => snapshot.value,
      isConnected: () => isConnected.value,
      storage,
      request: (request) =>
        new Promise((reply) => inbox.push({ request: request as RequestOf<'pad'>, reply })),
      report: (refusal) => reported.push(refusal),
    });
  }

  const sent = () => vi.waitUntil(() => inbox[0]?.request, { interval: 1, timeout: 10_000 });
  return {
    queue: load(),
    load,
    sent,
    answer,
    commit,
    reported,
    isConnected,
    bids: () => host.snapshot.pad!.round?.bids,
  };
}

test('taps show at once, and reach a slow host in order', async () => {
  const { queue, answer, bids } = slowHost();
  const taps = [bid(0, 1), bid(1, 2), bid(1, 3)].map((action) => queue.write(action));
  expect(queue.view.value?.round?.bids).toEqual([1, 3, null]);
  for (const tap of taps) await Promise.all([answer(), tap]);
  expect(bids()).toEqual([1, 3, null]);
});

test('a tap that crosses another scorer’s entry is sent again', async () => {
  const { queue, answer, commit, bids } = slowHost();
  const tap = queue.write(bid(0, 1));
  await Promise.resolve();
  commit(bid(2, 0));
  await answer();
  await answer();
  expect(await tap).toBeNull();
  expect(bids()).toEqual([1, null, 0]);
});

test('when a reply is lost, an entry stands and an undo happens once', async () => {
  const { queue, answer, commit, reported, bids } = slowHost();
  commit(bid(0, 1));
  await Promise.all([queue.write(bid(1, 2)), answer({ copies: 2 })]);
  expect(reported).toEqual([]);
  await Promise.all([queue.undo(), answer({ copies: 2 })]);
  expect(bids()).toEqual([1, null, null]);
});

test('a refusal is reported once, and an undo behind it does not take back something else', async () => {
  const { queue, answer, commit, reported, bids } = slowHost();
  commit(bid(0, 1));
  await Promise.all([queue.write(bid(1, 9)), queue.undo(), answer()]);
  expect(reported).toEqual(['bid-out-of-range']);
  expect(bids()).toEqual([1, null, null]);
  expect(queue.view.value?.round?.bids).toEqual([1, null, null]);
});

test('entries that the host never got are counted as unsaved, and are sent after a reload', async () => {
  const { queue, load, sent, answer, bids } = slowHost();
  for (const action of [bid(0, 1), bid(1, 2), bid(1, 3)]) void queue.write(action);
  await sent();
  expect(queue.unsaved.value).toBe(3);

  const reloaded = load();
  expect(reloaded.view.value?.round?.bids).toEqual([1, 3, null]);
  for (let entry = 0; entry < 3; entry++) await answer();
  await vi.waitUntil(() => reloaded.unsaved.value === 0);
  expect(bids()).toEqual([1, 3, null]);
  expect(load().unsaved.value).toBe(0);
});

test('points whose reply was lost in a reload are given once', async () => {
  const { queue, load, sent, answer, commit, reported } = slowHost();
  void queue.write({ type: 'adjust', player: 0, points: 5, note: '' });
  commit((await sent()).action);
  const reloaded = load();
  await answer();
  await vi.waitUntil(() => reloaded.unsaved.value === 0);
  expect([reloaded.view.value?.totals, reported]).toEqual([[5, 0, 0], []]);
});

test('a late entry never writes over what another scorer has written since', async () => {
  const { queue, sent, answer, commit, reported, bids } = slowHost();
  const taps = [bid(0, 1), bid(1, 2)].map((action) => queue.write(action));
  await sent();
  commit(bid(1, 4));
  await answer();
  await answer();
  expect(await Promise.all(taps)).toEqual([null, 'stale-revision']);
  expect([bids(), reported]).toEqual([[1, 4, null], ['stale-revision']]);
});

test('taps on Undo do not pile up behind one that is not answered', async () => {
  const { queue, answer, commit, bids } = slowHost();
  commit(bid(0, 1));
  commit(bid(1, 2));
  const [first, second] = await Promise.all([queue.undo(), queue.undo(), answer()]);
  expect([first, second]).toEqual([{ type: 'bid', round: 0, player: 1 }, null]);
  expect([bids(), queue.unsaved.value]).toEqual([[1, null, null], 0]);
});

test('while cut off, Undo takes back only what can be seen to go', async () => {
  const { queue, answer, commit, isConnected, reported, bids } = slowHost();
  commit(bid(0, 1));
  isConnected.value = false;
  void queue.write(bid(1, 2));
  expect(await queue.undo()).toMatchObject({ player: 1 });
  expect(await queue.undo()).toBeNull();
  expect([queue.view.value?.round?.bids, reported]).toEqual([[1, null, null], ['no-connection']]);
  await answer();
  await answer();
  expect(bids()).toEqual([1, null, null]);
});

test('a removal takes its own line once, and never the one that came to stand there', async () => {
  const { queue, answer, commit, sent } = slowHost();
  const notes = () => queue.view.value?.adjustments.map(({ note }) => note);
  for (const note of ['a', 'b', 'c', 'd']) commit({ type: 'adjust', player: 0, points: 1, note });
  await Promise.all([queue.write({ type: 'remove-adjustment', index: 0 }), answer({ copies: 2 })]);
  expect(notes()).toEqual(['b', 'c', 'd']);

  const late = queue.write({ type: 'remove-adjustment', index: 1 });
  await sent();
  commit({ type: 'remove-adjustment', index: 0 });
  await answer();
  expect([await late, notes()]).toEqual(['stale-revision', ['c', 'd']]);
});
