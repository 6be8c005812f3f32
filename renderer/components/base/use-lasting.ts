import { ref, toValue, watch, type MaybeRefOrGetter, type Ref } from 'vue';

/** True once the condition has held for a while, so that a hiccup shows nothing. Another text starts the wait anew. */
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
