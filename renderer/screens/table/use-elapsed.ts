import { ref, watch, type Ref } from 'vue';

/** True once `ms` have passed. Null stops the wait, and a new value starts it again. */
export function useElapsed(ms: () => number | null): Readonly<Ref<boolean>> {
  const elapsed = ref(false);
  watch(
    ms,
    (wait, _, onCleanup) => {
      elapsed.value = false;
      if (wait === null) return;
      const timer = setTimeout(() => (elapsed.value = true), wait);
      onCleanup(() => clearTimeout(timer));
    },
    { immediate: true },
  );
  return elapsed;
}
