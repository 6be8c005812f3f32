import { onBeforeUnmount, onMounted, shallowRef, type Ref } from 'vue';

/** In pixels. `rem` follows the user's text size. */
export interface Room {
  readonly width: number;
  readonly height: number;
  readonly windowWidth: number;
  readonly windowHeight: number;
  readonly rem: number;
}

/** The room that the page gives an element. What is drawn in it must not change its size in return. */
export function useRoom(element: Readonly<Ref<HTMLElement | null>>): Readonly<Ref<Room>> {
  const room = shallowRef<Room>({ width: 320, height: 240, windowWidth: 320, windowHeight: 568, rem: 16 });
  const observer = new ResizeObserver(measure);

  function measure(): void {
    if (!element.value) return;
    const page = document.documentElement;
    const measured: Room = {
      width: element.value.clientWidth,
      height: element.value.clientHeight,
      windowWidth: page.clientWidth,
      windowHeight: page.clientHeight,
      rem: parseFloat(getComputedStyle(page).fontSize),
    };
    if (JSON.stringify(measured) !== JSON.stringify(room.value)) room.value = measured;
  }

  onMounted(() => {
    measure();
    if (element.value) observer.observe(element.value);
    addEventListener('resize', measure);
  });
  onBeforeUnmount(() => {
    observer.disconnect();
    removeEventListener('resize', measure);
  });
  return room;
}
