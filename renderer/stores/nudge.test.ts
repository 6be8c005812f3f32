// @vitest-environment happy-dom
import { createPinia, disposePinia } from 'pinia';
import { expect, onTestFinished, test, vi } from 'vitest';
import { StagedGame } from '../../testing/stage';
import { useNudgeStore } from './nudge';
import { useTableStore } from './table';

async function watching(seat: number, moment: 'bidding' | 'lead') {
  const game = new StagedGame({
    names: ['Kari', 'Ola'],
    rules: { peak: 2, ladder: 'down', hook: 'none' },
    hands: ['AS KS', '2S 9H'],
  });
  await game.playTo(moment);
  const pinia = createPinia();
  const [table, nudge] = [useTableStore(pinia), useNudgeStore(pinia)];
  table.status = 'connected';
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => {
    disposePinia(pinia);
    vi.useRealTimers();
  });

  async function after(seconds: number) {
    table.snapshot = game.seenBy(seat);
    await vi.advanceTimersByTimeAsync(0);
    await vi.advanceTimersByTimeAsync(seconds * 1000);
    return nudge.isForYou ? 'you' : nudge.isDue ? 'another' : 'nobody';
  }
  return { game, table, after };
}

test('the nudge comes after 20 s, once, and each new wait starts from nothing', async () => {
  const { game, after } = await watching(1, 'lead');
  expect(await after(19)).toBe('nobody');
  expect(vi.getTimerCount()).toBe(1);
  expect(await after(1)).toBe('another');
  expect(vi.getTimerCount()).toBe(0);
  game.step();
  expect(await after(19)).toBe('nobody');
  expect(await after(1)).toBe('you');
});

test('another player’s sealed bid does not put it off', async () => {
  const { game, after } = await watching(0, 'bidding');
  await after(15);
  game.bidFor(1, 0);
  expect(await after(5)).toBe('you');
});

test('neither a pause nor a lost connection counts as waiting', async () => {
  const { game, table, after } = await watching(0, 'lead');
  await after(15);
  game.host.send({ type: 'pause', paused: true });
  expect(await after(60)).toBe('nobody');
  game.host.send({ type: 'pause', paused: false });
  expect(await after(19)).toBe('nobody');
  expect(await after(1)).toBe('you');
  table.status = 'reconnecting';
  expect(await after(60)).toBe('nobody');
});
