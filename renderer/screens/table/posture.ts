import { useMediaQuery } from '@vueuse/core';
import { computed, type ComputedRef, type Ref } from 'vue';
import { saved } from '../../stores/preferences';

/** How a display stands: `wide` as a TV, `upright` as a phone, or `flat` on the table among the players. */
export type Posture = 'wide' | 'upright' | 'flat';

/** `liesFlat` is this device's switch. It holds only for what `canTurn` to face the players. */
export function usePosture(canTurn: () => boolean): {
  posture: ComputedRef<Posture>;
  liesFlat: Ref<boolean>;
} {
  const liesFlat = saved<boolean>('liesFlat', (value) => typeof value === 'boolean', false);
  const isUpright = useMediaQuery('(max-aspect-ratio: 9/10)');
  const posture = computed(() =>
    liesFlat.value && canTurn() ? 'flat' : isUpright.value ? 'upright' : 'wide',
  );
  return { posture, liesFlat };
}
