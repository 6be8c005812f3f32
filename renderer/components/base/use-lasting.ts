import { ref, watch, type Ref } from 'vue';

/** True once the condition has held for a while, so that a hiccup shows nothing. Another text starts the wait anew. */
export function useLasting(condition: () => boolean | string | null, ms: number): Readonly<Ref<boolean>> {
  const hasLasted = ref(false);
  watch(
    condition,
    (holds, _, onCleanup) => {
      hasLasted.value = false;
      if (!holds) return;
      const timer = setTimeout(() => (hasLasted.value = true), ms);
      onCleanup(() => clearTimeout(timer));
    },
    { immediate: true },
  );
  return hasLasted;
}
