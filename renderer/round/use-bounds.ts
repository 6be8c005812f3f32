import { replaceEqualDeep } from '@tanstack/query-core';
import { useEventListener, useResizeObserver } from '@vueuse/core';
import { onMounted, shallowRef, type Ref } from 'vue';

/** In pixels. `left` and `top` are in the window, `em` is the element's font size, and `rem` follows the user's text size. */
export interface Bounds {
  readonly width: number;
  readonly height: number;
  readonly windowWidth: number;
  readonly windowHeight: number;
  readonly left: number;
  readonly top: number;
  readonly em: number;
  readonly rem: number;
}

/** The room that the page gives an element. What is drawn in it must not change its size in return. */
export function useBounds(element: Readonly<Ref<HTMLElement | null>>): Readonly<Ref<Bounds>> {
  const bounds = shallowRef<Bounds>({
    width: 320,
    height: 240,
    windowWidth: 320,
    windowHeight: 568,
    left: 0,
    top: 0,
    em: 16,
    rem: 16,
  });

  function measure(): void {
    // An element that is not shown has no size to go by.
    if (!element.value?.clientWidth) return;
    const { left, top } = element.value.getBoundingClientRect();
    const page = document.documentElement;
    const measured: Bounds = {
      width: element.value.clientWidth,
      height: element.value.clientHeight,
      windowWidth: page.clientWidth,
      windowHeight: page.clientHeight,
      left,
      top,
      em: parseFloat(getComputedStyle(element.value).fontSize),
      rem: parseFloat(getComputedStyle(page).fontSize),
    };
    bounds.value = replaceEqualDeep(bounds.value, measured);
  }

  onMounted(measure);
  useResizeObserver(element, measure);
  useEventListener('resize', measure);
  return bounds;
}
