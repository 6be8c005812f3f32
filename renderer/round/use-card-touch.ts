import { useEventListener } from '@vueuse/core';
import { computed, shallowRef, type ComputedRef, type Ref } from 'vue';
import {
  between,
  isOver,
  lengthOf,
  nearestIn,
  reachesTable,
  type Box,
  type Point,
  type Sample,
} from './card-throw';
import type { HandSlot } from './hand-slots';

/** A finger that leaves the glass for less than this has trembled. */
const TREMBLE_MS = 100;
/** A touch that strays no further than this is a tap. */
const TAP_PX = 14;
/** A touch's click comes within this time of its end, if it comes. */
const CLICK_MS = 400;

export interface Drag {
  readonly slot: HandSlot;
  readonly offset: Point;
  readonly isOverTable: boolean;
}

interface Touch {
  readonly pointer: number;
  readonly slot: HandSlot;
  readonly start: Sample;
  readonly path: Sample[];
  readonly isTremble: boolean;
  /** Measured once the touch has become a drag. */
  bounds?: { readonly table: readonly Box[]; readonly offsets: Box };
}

interface Handlers {
  readonly table: () => readonly Box[];
  readonly tap: (slot: HandSlot) => void;
  readonly grab: (slot: HandSlot) => void;
  readonly letGo: (drag: Drag, isOnTable: boolean) => void;
}

export interface CardTouch {
  readonly drag: Readonly<Ref<Drag | null>>;
  readonly isTouched: ComputedRef<boolean>;
  readonly onPointerDown: (slot: HandSlot, event: PointerEvent) => void;
  readonly onClick: (slot: HandSlot, event: MouseEvent) => void;
}

const sampleOf = ({ clientX: x, clientY: y, timeStamp: at }: PointerEvent): Sample => ({ x, y, at });

/** How far a card can go before it leaves the window, which would then scroll. */
function offsetsOf(card: Element): Box {
  const { left, top, right, bottom } = card.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  return { left: -left, top: -top, right: clientWidth - right, bottom: Math.max(0, clientHeight - bottom) };
}

/** Tells taps from drags, for a finger or a mouse. Keys and screen readers click without a pointer. */
export function useCardTouch(handlers: Handlers): CardTouch {
  const touch = shallowRef<Touch | null>(null);
  const drag = shallowRef<Drag | null>(null);
  let pressed: Element | null = null;
  let endedAt = -Infinity;
  /** Whether the touch that ended last was a tap, and neither a drag nor a tremble. */
  let wasTap = true;

  function onPointerDown(slot: HandSlot, event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    const start = sampleOf(event);
    // A mouse's double click is often quicker, and is meant.
    const isTremble = event.pointerType !== 'mouse' && start.at - endedAt < TREMBLE_MS;
    pressed = event.currentTarget as Element;
    touch.value = { pointer: event.pointerId, slot, start, path: [start], isTremble };
  }

  function follow(event: PointerEvent): void {
    const now = touch.value;
    if (now?.pointer !== event.pointerId || !pressed) return;
    const here = sampleOf(event);
    now.path.push(here);
    const moved = between(now.start, here);
    if (!now.bounds) {
      if (lengthOf(moved) <= TAP_PX) return;
      now.bounds = { table: handlers.table(), offsets: offsetsOf(pressed) };
      handlers.grab(now.slot);
    }
    const { table, offsets } = now.bounds;
    drag.value = { slot: now.slot, offset: nearestIn(offsets, moved), isOverTable: isOver(table, here) };
  }

  function end(event: PointerEvent): void {
    const now = touch.value;
    if (now?.pointer !== event.pointerId) return;
    const isLetGo = event.type === 'pointerup';
    if (isLetGo) follow(event);
    const dragged = drag.value;
    touch.value = drag.value = null;
    endedAt = event.timeStamp;
    wasTap = !dragged && !now.isTremble;
    if (dragged) handlers.letGo(dragged, isLetGo && reachesTable(now.path, now.bounds?.table ?? []));
  }

  function onClick(slot: HandSlot, { detail, timeStamp }: MouseEvent): void {
    const endsTouch = detail > 0 && timeStamp - endedAt < CLICK_MS;
    if (wasTap || !endsTouch) handlers.tap(slot);
  }

  useEventListener('pointermove', follow, { passive: true });
  useEventListener(['pointerup', 'pointercancel'], end);
  return { drag, isTouched: computed(() => touch.value !== null), onPointerDown, onClick };
}
