import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { watchForHang } from './watchdog';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const silence = (): Promise<never> => new Promise(() => {});

async function hangsWithin(ms: number, ask: () => Promise<unknown>): Promise<number> {
  const onHung = vi.fn();
  const stop = watchForHang(ask, onHung);
  await vi.advanceTimersByTimeAsync(ms);
  stop();
  await vi.advanceTimersByTimeAsync(ms);
  return onHung.mock.calls.length;
}

test('a silent page is given up within 14 seconds, and so is the next', async () => {
  expect(await hangsWithin(12_000, silence)).toBe(0);
  expect(await hangsWithin(14_000, silence)).toBe(1);
  expect(await hangsWithin(28_000, silence)).toBe(2);
});

test('a slow page is left alone', async () => {
  expect(await hangsWithin(60_000, () => new Promise((answer) => setTimeout(answer, 9000)))).toBe(0);
});

test('a question that is lost in a reload is no hang', async () => {
  const ask = vi.fn<() => Promise<unknown>>().mockImplementationOnce(silence).mockResolvedValue(0);
  expect(await hangsWithin(60_000, ask)).toBe(0);
});

test('an error is no sign of life', async () => {
  expect(await hangsWithin(14_000, () => Promise.reject(new Error('The frame is gone')))).toBe(1);
});

test('an hour of sleep with a question open is no hang', async () => {
  const ask = vi.fn<() => Promise<unknown>>().mockResolvedValue(0);
  ask.mockImplementationOnce(() => (vi.setSystemTime(Date.now() + 3_600_000), silence()));
  expect(await hangsWithin(10_000, ask)).toBe(0);
});
