import { onScopeDispose, shallowReactive, watch } from 'vue';

/** What Back does, with the topmost last. */
const steps = shallowReactive<{ readonly back: () => void }[]>([]);

/**
 * While `isActive`, the browser's Back calls `back` and does not leave the page. The caller that became
 * active last gets the press. One with `isFloor` gets it only when no other is active.
 */
export function useBack(isActive: () => boolean, back: () => void, { isFloor = false } = {}): void {
  const step = { back };
  function remove(): void {
    if (steps.includes(step)) steps.splice(steps.indexOf(step), 1);
  }
  watch(isActive, (active) => (active ? steps.splice(isFloor ? 0 : steps.length, 0, step) : remove()), {
    immediate: true,
  });
  onScopeDispose(remove);
}

function depthIn(state: unknown): number | undefined {
  return (state as { depth?: number } | null)?.depth;
}

/**
 * Keeps an entry in the history for each step. They are added as the steps come, since browsers skip entries
 * that no tap has led to. Spare ones stay, since going back is slow and could cross the next tap.
 */
export function followBackButton(): void {
  let depth = depthIn(history.state) ?? 0;
  history.replaceState({ depth }, '');
  history.scrollRestoration = 'manual';

  function topUp(): void {
    while (depth < steps.length) history.pushState({ depth: ++depth }, '');
  }

  watch(() => steps.length, topUp);
  addEventListener('popstate', ({ state }) => {
    const before = depth;
    // An entry without a depth is new: an address that differs only after the # was entered.
    depth = depthIn(state) ?? before + 1;
    history.replaceState({ depth }, '');
    if (depth >= before) return;
    const top = steps.at(-1);
    if (top) top.back();
    else history.go(-depth - 1);
    // By then what was closed is gone.
    setTimeout(topUp);
  });
}
