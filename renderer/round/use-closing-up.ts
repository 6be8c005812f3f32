import { shallowRef, watch, type Ref } from 'vue';
import { paceFactor, type Pace } from '../../shared/protocol';
import type { HandSlot } from './hand-slots';

/** Longer than the pause in a slow double tap. */
const QUIET_MS = 600;

interface Hand {
  readonly slots: readonly HandSlot[];
  readonly pace: Pace;
}

/**
 * The hand as it lies. A played card leaves a gap, which closes once the hand has been left alone for a moment.
 * A card that comes, by a deal or by being taken back, gets its place at once.
 */
export function useClosingUp(hand: Hand, isInUse: () => boolean): Readonly<Ref<readonly HandSlot[]>> {
  const laid = shallowRef(hand.slots);
  watch([() => hand.slots, isInUse], ([slots, inUse], _, onCleanup) => {
    const close = (): void => void (laid.value = slots);
    if (slots.some((slot) => !laid.value.includes(slot))) return close();
    if (inUse || slots === laid.value) return;
    if (paceFactor(hand.pace) === 0) return close();
    const timer = setTimeout(close, QUIET_MS);
    onCleanup(() => clearTimeout(timer));
  });
  return laid;
}
