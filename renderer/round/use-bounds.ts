import { useEventListener, useResizeObserver } from '@vueuse/core';
import { onMounted, shallowRef, type Ref } from 'vue';
import { keepIfEqual } from './steady';

/** In pixels. `rem` follows the user's text size. */
export interface Bounds {
  readonly width: number;
  readonly height: number;
  readonly windowWidth: number;
  readonly windowHeight: number;
  readonly rem: number;
}

/** The room that the page gives an element. What is drawn in it must not change its size in return. */
export function useBounds(element: Readonly<Ref<HTMLElement | null>>): Readonly<Ref<Bounds>> {
  const bounds = shallowRef<Bounds>({
    width: 320,
    height: 240,
    windowWidth: 320,
    windowHeight: 568,
    rem: 16,
  });

  function measure(): void {
    if (!element.value) return;
    const page = document.documentElement;
    const measured: Bounds = {
      width: element.value.clientWidth,
      height: element.value.clientHeight,
      windowWidth: page.clientWidth,
      windowHeight: page.clientHeight,
      rem: parseFloat(getComputedStyle(page).fontSize),
    };
    bounds.value = keepIfEqual(bounds.value, measured);
  }

  onMounted(measure);
  useResizeObserver(element, measure);
  useEventListener('resize', measure);
  return bounds;
}
