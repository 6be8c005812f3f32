import { useEventListener } from '@vueuse/core';
import { ref, shallowRef, type Ref } from 'vue';
import { isSecondHalf } from '../../components/base/double-tap';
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
/** A finger that stays for longer than this was resting, and not tapping. */
const REST_MS = 1500;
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
  readonly card: Element;
  readonly start: Sample;
  readonly path: Sample[];
  readonly isTremble: boolean;
  /** Measured once the touch has become a drag. */
  bounds?: { readonly table: readonly Box[]; readonly offsets: Box; readonly windowWidth: number };
}

interface Handlers {
  readonly table: () => readonly Box[];
  readonly tap: (slot: HandSlot) => void;
  readonly grab: (slot: HandSlot) => void;
  readonly letGo: (slot: HandSlot, isOnTable: boolean) => void;
}

export interface CardTouch {
  readonly drag: Readonly<Ref<Drag | null>>;
  readonly isTouched: Readonly<Ref<boolean>>;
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

/**
 * Tells taps from drags. A finger's tap counts as it lifts: the click comes later, and not at all while a thumb
 * rests on the screen. A mouse, a key and a screen reader tap by clicking.
 */
export function useCardTouch(handlers: Handlers): CardTouch {
  const drag = shallowRef<Drag | null>(null);
  const isTouched = ref(false);
  let touch: Touch | null = null;
  /** When a finger or a drag last ended. The click that follows it is no new tap. */
  let endedAt = -Infinity;

  function onPointerDown(slot: HandSlot, event: PointerEvent): void {
    // A new finger takes over from one that only rests on a card, and never from one that drags.
    if (event.button !== 0 || drag.value) return;
    const start = sampleOf(event);
    const isTremble = start.at - endedAt < TREMBLE_MS;
    touch = {
      pointer: event.pointerId,
      slot,
      card: event.currentTarget as Element,
      start,
      path: [start],
      isTremble,
    };
    isTouched.value = true;
  }

  function follow(event: PointerEvent): void {
    if (touch?.pointer !== event.pointerId) return;
    const here = sampleOf(event);
    touch.path.push(here);
    const moved = between(touch.start, here);
    if (!touch.bounds) {
      if (lengthOf(moved) <= TAP_PX) return;
      touch.bounds = { table: handlers.table(), offsets: offsetsOf(touch.card), windowWidth: innerWidth };
      handlers.grab(touch.slot);
    }
    const { table, offsets } = touch.bounds;
    drag.value = { slot: touch.slot, offset: nearestIn(offsets, moved), isOverTable: isOver(table, here) };
  }

  function release(): void {
    touch = drag.value = null;
    isTouched.value = false;
  }

  /** When the phone is turned, the table and the hand change places under the finger. The card then goes back. */
  function dropIfTurned(): void {
    if (!touch?.bounds || touch.bounds.windowWidth === innerWidth) return;
    handlers.letGo(touch.slot, false);
    release();
  }

  function end(event: PointerEvent): void {
    dropIfTurned();
    if (touch?.pointer !== event.pointerId) return;
    const isLetGo = event.type === 'pointerup';
    if (isLetGo) follow(event);
    const { slot, start, path, bounds, isTremble } = touch;
    const isFinger = event.pointerType !== 'mouse';
    release();
    if (isLetGo && (bounds || isFinger)) endedAt = event.timeStamp;
    if (bounds) return handlers.letGo(slot, isLetGo && reachesTable(path, handlers.table()));
    const isTap = isLetGo && !isTremble && event.timeStamp - start.at < REST_MS;
    if (isFinger && isTap && !isSecondHalf(event)) handlers.tap(slot);
  }

  function onClick(slot: HandSlot, { detail, timeStamp }: MouseEvent): void {
    if (detail === 0 || timeStamp - endedAt >= CLICK_MS) handlers.tap(slot);
  }

  useEventListener('pointermove', follow, { passive: true });
  useEventListener(['pointerup', 'pointercancel'], end);
  useEventListener('resize', dropIfTurned);
  return { drag, isTouched, onPointerDown, onClick };
}
