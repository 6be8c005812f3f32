import { computed, shallowRef, type ComputedRef } from 'vue';
import { sum } from '../../shared/engine';

/** The list with one entry moved. A place beyond either end counts as that end. */
export function moved<Item>(items: readonly Item[], from: number, to: number): Item[] {
  const result = [...items];
  result.splice(Math.max(0, to), 0, ...result.splice(from, 1));
  return result;
}

/** Where a row lands when it has been dragged this far: past every neighbour whose middle it has reached. */
export function landingPlace(heights: readonly number[], from: number, distance: number): number {
  const step = Math.sign(distance);
  let place = from;
  let left = Math.abs(distance);
  for (
    let next = heights[place + step];
    step !== 0 && next !== undefined && left > next / 2;
    next = heights[place + step]
  ) {
    left -= next;
    place += step;
  }
  return place;
}

interface Drag {
  readonly from: number;
  readonly heights: readonly number[];
  /** From the top of the list, which may scroll meanwhile. */
  readonly grabbedAt: number;
  readonly distance: number;
}

export interface RowDrag {
  readonly dragged: ComputedRef<number | null>;
  /** How far a row is drawn from its own place, in pixels. */
  shiftOf(row: number): number;
  grab(event: PointerEvent, row: number): void;
  follow(event: PointerEvent): void;
  drop(): void;
  cancel(): void;
}

/** Dragging the rows of a list by a grip. Pointer events serve finger, pen and mouse alike. */
export function useRowDrag(
  list: () => HTMLElement | null,
  move: (from: number, to: number) => void,
): RowDrag {
  const drag = shallowRef<Drag | null>(null);
  const landing = computed(
    () => drag.value && landingPlace(drag.value.heights, drag.value.from, drag.value.distance),
  );
  const heightInList = (event: PointerEvent): number =>
    event.clientY - (list()?.getBoundingClientRect().top ?? 0);

  return {
    dragged: computed(() => drag.value?.from ?? null),
    shiftOf(row) {
      if (!drag.value || landing.value === null) return 0;
      const { from, heights, distance } = drag.value;
      if (row === from) return distance;
      const gap = heights[from] ?? 0;
      if (row > from) return row <= landing.value ? -gap : 0;
      return row >= landing.value ? gap : 0;
    },
    grab(event, from) {
      if (event.button !== 0 || drag.value) return;
      (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
      const heights = Array.from(list()?.children ?? [], (row) => row.getBoundingClientRect().height);
      drag.value = { from, heights, grabbedAt: heightInList(event), distance: 0 };
    },
    follow(event) {
      if (!drag.value) return;
      const { from, heights, grabbedAt } = drag.value;
      const [above, below] = [sum(heights.slice(0, from)), sum(heights.slice(from + 1))];
      drag.value = {
        ...drag.value,
        distance: Math.max(-above, Math.min(below, heightInList(event) - grabbedAt)),
      };
    },
    drop() {
      const [from, to] = [drag.value?.from, landing.value];
      drag.value = null;
      if (from !== undefined && to !== null && from !== to) move(from, to);
    },
    cancel: () => (drag.value = null),
  };
}
