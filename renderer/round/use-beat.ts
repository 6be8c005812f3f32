import { ref, watch, type Ref } from 'vue';
import { COUNT_BEATS, waitMs, type Snapshot } from '../../shared/protocol';

/**
 * The beat of "en, to, tre", from 1 to 3, and 0 outside the count. Every screen starts on the same snapshot,
 * and the bids come only when the host ends the hold, so nobody sees them early.
 */
export function useBeat(snapshot: () => Snapshot | null): Readonly<Ref<number>> {
  const beat = ref(0);
  const countMs = (): number | null => {
    const current = snapshot();
    return current?.hold === 'count' && !current.table.paused ? waitMs('count', current.table.pace) : null;
  };

  watch(
    countMs,
    (ms, _, onCleanup) => {
      beat.value = ms === null ? 0 : 1;
      if (!ms) return;
      const timer = setInterval(() => {
        beat.value += 1;
        if (beat.value === COUNT_BEATS) clearInterval(timer);
      }, ms / COUNT_BEATS);
      onCleanup(() => clearInterval(timer));
    },
    { immediate: true },
  );
  return beat;
}
