import { shallowRef, type Ref } from 'vue';

/** A finger wobbles this much in a tap. */
const TAP_PX = 8;

interface Drag {
  readonly id: string;
  readonly start: { readonly x: number; readonly y: number };
  /** Null until the pointer has moved further than it does in a tap. */
  readonly shift: { readonly x: number; readonly y: number } | null;
  readonly over: string | null;
}

export interface Swap {
  /** The first of two that are tapped. */
  readonly picked: Readonly<Ref<string | null>>;
  readonly drag: Readonly<Ref<Drag | null>>;
  grab(event: PointerEvent, id: string): void;
  follow(event: PointerEvent): void;
  drop(): void;
  tap(event: MouseEvent, id: string): void;
  cancel(): void;
}

/** Lets two elements with a `data-swap` id change places: one is dragged onto the other, or both are pressed. */
export function useSwap(swap: (id: string, otherId: string) => void): Swap {
  const picked = shallowRef<string | null>(null);
  const drag = shallowRef<Drag | null>(null);
  let wasDragged = false;

  function cancel(): void {
    picked.value = drag.value = null;
  }

  return {
    picked,
    drag,
    cancel,
    grab(event, id) {
      if (event.button !== 0 || drag.value) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      wasDragged = false;
      drag.value = { id, start: { x: event.clientX, y: event.clientY }, shift: null, over: null };
    },
    follow({ clientX, clientY }) {
      if (!drag.value) return;
      const { id, start } = drag.value;
      const shift = { x: clientX - start.x, y: clientY - start.y };
      wasDragged ||= Math.hypot(shift.x, shift.y) > TAP_PX;
      if (!wasDragged) return;
      const beneath = document
        .elementsFromPoint(clientX, clientY)
        .map((each) => each.getAttribute('data-swap'));
      drag.value = {
        id,
        start,
        shift,
        over: beneath.find((other) => other !== null && other !== id) ?? null,
      };
    },
    drop() {
      const dropped = drag.value;
      drag.value = null;
      if (wasDragged) picked.value = null;
      if (dropped?.over) swap(dropped.id, dropped.over);
    },
    tap(event, id) {
      // A mouse ends a drag with a click. One from the keyboard has a `detail` of 0.
      if (wasDragged && event.detail > 0) return;
      const first = picked.value;
      picked.value = first === null ? id : null;
      if (first !== null && first !== id) swap(first, id);
    },
  };
}
