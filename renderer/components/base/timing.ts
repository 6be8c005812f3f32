import { ref, toValue, watch, type MaybeRefOrGetter, type Ref } from 'vue';

/** True once the condition has held for `ms`. A condition that is a string restarts the wait when it changes. */
export function useLasting(
  condition: () => boolean | string | null,
  ms: MaybeRefOrGetter<number>,
): Readonly<Ref<boolean>> {
  const hasLasted = ref(false);
  watch(
    condition,
    (holds, _, onCleanup) => {
      hasLasted.value = false;
      if (!holds) return;
      const timer = setTimeout(() => (hasLasted.value = true), toValue(ms));
      onCleanup(() => clearTimeout(timer));
    },
    { immediate: true },
  );
  return hasLasted;
}

/** True once `ms` have passed. Null stops the wait, and a new value starts it again. */
export function useElapsed(ms: () => number | null): Readonly<Ref<boolean>> {
  return useLasting(
    () => ms()?.toString() ?? null,
    () => ms() ?? 0,
  );
}

/** A hidden page draws no frames, so the wait needs a limit. */
const FRAME_AT_LATEST_MS = 100;

/** Resolves once the browser has drawn, so that heavy work does not delay the frame that shows a tap. */
export function afterNextFrame(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, FRAME_AT_LATEST_MS);
  });
}
