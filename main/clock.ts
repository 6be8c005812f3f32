import { describeError, type Log } from './log';
import type { Clock } from '../shared/table/ports';

export function realClock(log: Log): Clock {
  return {
    // Waits are measured with this, so it must not follow when someone sets the machine's clock.
    now: () => Math.round(performance.timeOrigin + performance.now()),
    timestamp: () => new Date().toISOString(),
    after(ms, call) {
      const timer = setTimeout(() => {
        try {
          call();
        } catch (error) {
          log(`A timed step failed: ${describeError(error)}`);
        }
      }, ms);
      return () => clearTimeout(timer);
    },
  };
}

const SLICE_MS = 4;
let sliceStart = 0;

/** A game may be running on this thread. Awaiting this in a long loop lets its moves through every few milliseconds. */
export async function yieldToEventLoop(): Promise<void> {
  if (performance.now() - sliceStart < SLICE_MS) return;
  await new Promise((resolve) => setImmediate(resolve));
  sliceStart = performance.now();
}
