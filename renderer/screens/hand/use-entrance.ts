import { ref, watch, type Ref } from 'vue';
import { afterNextFrame } from '../../components/base/timing';

/** Code is slow only the first time that it runs. */
let hasEntered = false;

/** Counts from 0 up to `last`, a step for each frame. Without motion, or a second time, it starts at the end. */
export function useEntrance(last: number, isStill: boolean): Readonly<Ref<number>> {
  const step = ref(isStill || hasEntered ? last : 0);
  hasEntered = true;
  watch(step, (now) => now < last && afterNextFrame().then(() => step.value++), { immediate: true });
  return step;
}
