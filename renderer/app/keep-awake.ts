import { useEventListener } from '@vueuse/core';
import NoSleep from 'nosleep.js';

/** A browser lets only a tap or a key start the video that keeps the screen on over plain http. */
const RETRY_EVENTS = ['click', 'keydown', 'visibilitychange'];

/** Keeps the screen on, from now or from the first gesture. Returns a function that lets it sleep again. */
export function keepAwake(): () => void {
  const noSleep = new NoSleep();
  function follow(): void {
    if (document.hidden) noSleep.disable();
    // After a refusal, the next gesture tries again.
    else if (!noSleep.isEnabled) noSleep.enable().catch(() => {});
  }

  follow();
  const stopListening = useEventListener(document, RETRY_EVENTS, follow, true);
  return () => {
    stopListening();
    noSleep.disable();
  };
}
