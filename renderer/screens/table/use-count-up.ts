import { useRafFn } from '@vueuse/core';
import { onMounted, ref, type Ref } from 'vue';

/** Goes from 0 to 1 along with an animation that starts on mounting. With motion off it is 1 at once. */
export function useCountUp(start: () => Animation | undefined): Readonly<Ref<number>> {
  const progress = ref(1);
  let animation: Animation | undefined;

  function follow(): void {
    progress.value = animation?.effect?.getComputedTiming().progress ?? 1;
    if (progress.value === 1) frames.pause();
  }
  const frames = useRafFn(follow, { immediate: false });

  onMounted(() => {
    animation = start();
    frames.resume();
    follow();
  });
  return progress;
}
