import { useTimeoutFn } from '@vueuse/core';
import { computed, shallowRef, watch, type ComputedRef } from 'vue';
import type { PadRoundView } from '../../../shared/engine';
import type { Cell } from './cells';

/** Longer than it takes to stop a finger that is on its way down. */
const LINGER_MS = 900;

export interface AskedCell {
  readonly cell: ComputedRef<Cell | null>;
  /** Runs something that the scorer does, after which the pad moves on at once. */
  readonly byScorer: (act: () => void) => void;
}

/**
 * A tap belongs to the player who was on the screen. So when that player bids from a phone, the pad stays on them for
 * a moment before it asks the next.
 */
export function useAskedCell(
  round: () => PadRoundView,
  next: () => Cell | null,
  ownPlayer: () => number | null,
): AskedCell {
  const lingering = shallowRef<Cell | null>(null);
  const timer = useTimeoutFn(() => (lingering.value = null), LINGER_MS, { immediate: false });
  let isScorers = false;

  watch(
    () => ({ index: round().index, cell: next() }),
    ({ index }, { index: indexBefore, cell: before }) => {
      const { phase, hasBid } = round();
      if (isScorers || index !== indexBefore || phase !== 'bidding') lingering.value = null;
      else if (
        !lingering.value &&
        before?.field === 'bid' &&
        hasBid[before.player] &&
        before.player !== ownPlayer()
      ) {
        lingering.value = before;
        timer.start();
      }
    },
    { flush: 'sync' },
  );

  function byScorer(act: () => void): void {
    isScorers = true;
    lingering.value = null;
    act();
    isScorers = false;
  }

  return { cell: computed(() => lingering.value ?? next()), byScorer };
}
