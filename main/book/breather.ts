import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 4;

/** A game may be running on this thread. Awaiting the returned function in a long loop lets its moves through. */
export function breather(): () => Promise<void> | undefined {
  let sliceStart = performance.now();
  async function pause(): Promise<void> {
    await setImmediate();
    sliceStart = performance.now();
  }
  return () => (performance.now() - sliceStart < SLICE_MS ? undefined : pause());
}
