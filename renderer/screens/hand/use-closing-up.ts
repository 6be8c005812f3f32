import { shallowRef, watch, type Ref } from 'vue';
import { paceFactor, type Pace } from '../../../shared/protocol';
import type { Hand } from './card-layout';
import type { HandSlot } from './hand-slots';

/** Longer than the pause in a slow double tap. */
const QUIET_MS = 600;

interface HeldHand extends Hand {
  readonly lifted: HandSlot | null;
  readonly pace: Pace;
}

/**
 * The hand as it lies, which may be behind the hand as it is, since no card may move under a finger. A played card
 * leaves a gap, which closes once the hand has been left alone for a moment. The playable cards come forward as soon
 * as the turn comes. A card that is dealt or taken back gets its place at once.
 */
export function useClosingUp(hand: HeldHand, isTouched: () => boolean): Readonly<Ref<Hand>> {
  const laid = shallowRef<Hand>({ slots: hand.slots, playable: hand.playable });
  watch(
    [() => hand.playable, () => hand.slots, () => hand.lifted, isTouched],
    ([playable, slots, lifted, touched], [playableBefore], onCleanup) => {
      if (slots === laid.value.slots && playable === laid.value.playable) return;
      const lay = (): void => void (laid.value = { slots, playable });
      if (slots.some((slot) => !laid.value.slots.includes(slot))) return lay();
      if (touched) return;
      if (playable && playable !== playableBefore) return lay();
      // Between the two taps that play a card, the finger is still over it.
      if (playable && lifted) return;
      if (paceFactor(hand.pace) === 0) return lay();
      const timer = setTimeout(lay, QUIET_MS);
      onCleanup(() => clearTimeout(timer));
    },
  );
  return laid;
}
