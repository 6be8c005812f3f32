import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { advise, quickHint, quickMove } from '../../shared/bots';
import { gameWith } from '../../shared/bots/test-kit';
import { viewFor } from '../../shared/engine';
import { createThinker, DEADLINE_MS } from './thinker';
import { HUNG_AFTER_MS } from './thread';

const view = viewFor(gameWith({ hands: ['AS KS 7H', '', ''], trump: 'S' }), 0);
const COUNTS_JOBS = `parentPort.postMessage({ kind: 'answer', answer: ++jobs })`;
let thinker;

/** A thinker whose threads, one after another, meet each job with these scripts. */
function scripted(...scripts) {
  const log = [];
  const workers = [];
  thinker = createThinker(
    (line) => log.push(line),
    () => {
      const source = `const { parentPort } = require('node:worker_threads');
        let jobs = 0;
        parentPort.on('message', () => { ${scripts[workers.length]} });
        parentPort.postMessage({ kind: 'ready' });`;
      workers.push(new Worker(source, { eval: true }));
      return workers.at(-1);
    },
  );
  return { log, workers };
}

// The deadline passes only when a test says so.
beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(async () => {
  await thinker.close();
  vi.useRealTimers();
});

test('the real thread gives moves, hints and the same advice as this one', async () => {
  const log = [];
  thinker = createThinker((line) => log.push(line));
  expect(await thinker.advise(view)).toEqual(advise(view));
  expect([2, 3]).toContain(await thinker.move(view, 'expert'));
  expect(await thinker.hint(view)).toMatchObject({ kind: 'bid' });
  await expect(thinker.advise({ ...view, choice: null })).rejects.toThrow('nothing to choose');
  expect(log).toHaveLength(1);
});

test('one thread starts, at the first question', async () => {
  const { workers } = scripted(COUNTS_JOBS);
  expect(workers).toHaveLength(0);
  expect([await thinker.move(view, 'easy'), await thinker.move(view, 'easy')]).toEqual([1, 2]);
  expect(workers).toHaveLength(1);
});

test('moves and hints go before advice that is waiting', async () => {
  scripted(COUNTS_JOBS);
  const asked = [
    thinker.advise(view),
    thinker.advise(view),
    thinker.move(view, 'expert'),
    thinker.hint(view),
  ];
  expect(await Promise.all(asked)).toEqual([1, 4, 2, 3]);
});

test('at the deadline the quick policy answers', async () => {
  scripted('');
  const asked = [thinker.move(view, 'expert'), thinker.hint(view)];
  vi.advanceTimersByTime(DEADLINE_MS);
  expect(await Promise.all(asked)).toEqual([quickMove(view), quickHint(view)]);
});

test.each(['throw new Error("broken")', 'process.exit(3)'])(
  'a thread that does %s is replaced',
  async (script) => {
    const { log } = scripted(script, COUNTS_JOBS);
    expect(await thinker.move(view, 'expert')).toBe(quickMove(view));
    expect(await thinker.advise(view)).toBe(1);
    expect(log).toEqual([expect.stringMatching(/broken|code 3/)]);
  },
);

test('a thread that hangs is ended and replaced', async () => {
  const { log, workers } = scripted('for (;;);', COUNTS_JOBS);
  const advice = thinker.advise(view);
  const ended = once(workers[0], 'exit');
  vi.advanceTimersByTime(HUNG_AFTER_MS);
  await expect(advice).rejects.toThrow('hung');
  await ended;
  expect(await thinker.advise(view)).toBe(1);
  expect(log).toHaveLength(1);
});

test('closing settles what was waiting, and starts no thread again', async () => {
  const { log, workers } = scripted('');
  const asked = Promise.allSettled([thinker.advise(view), thinker.move(view, 'normal')]);
  await thinker.close();
  expect(await asked).toMatchObject([{ status: 'rejected' }, { value: quickMove(view) }]);
  expect(await thinker.move(view, 'normal')).toBe(quickMove(view));
  expect([log.length, workers.length]).toEqual([0, 1]);
});
