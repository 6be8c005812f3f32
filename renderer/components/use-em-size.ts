import { useResizeObserver } from '@vueuse/core';
import { onMounted, shallowRef, type Ref } from 'vue';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** An element's size, measured in its own font size. It is zero until the element is mounted. */
export function useEmSize(element: Readonly<Ref<HTMLElement | null>>): Readonly<Ref<Size>> {
  const size = shallowRef<Size>({ width: 0, height: 0 });

  function measure(): void {
    if (!element.value) return;
    const em = parseFloat(getComputedStyle(element.value).fontSize);
    size.value = { width: element.value.clientWidth / em, height: element.value.clientHeight / em };
  }

  onMounted(measure);
  useResizeObserver(element, measure);
  return size;
}
