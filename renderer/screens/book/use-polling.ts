import { onScopeDispose } from 'vue';

const INTERVAL_MS = 400;

/** Returns a function that runs `step` now, and then for as long as it answers true and the component lives. */
export function usePolling(step: () => Promise<boolean>): () => Promise<void> {
  let run = 0;
  onScopeDispose(() => run++);
  return async () => {
    const own = ++run;
    while (own === run && (await step())) await new Promise((resolve) => setTimeout(resolve, INTERVAL_MS));
  };
}
