import { watch } from 'vue';
import type { Snapshot } from '../../shared/protocol';
import { afterNextFrame } from '../components/base/timing';
import { eventsBetween, type TableEvent } from './events';

/**
 * When a listener hears of a snapshot. Only `post` runs in the task that received it,
 * which on a slow phone has enough to do.
 */
type Timing =
  /** The page has just been changed. */
  | 'post'
  /** Just before the change is painted, when measuring costs no extra layout. Never in a hidden page. */
  | 'frame'
  /** Once the change has been drawn. */
  | 'later';

let latest: { before: Snapshot | null; after: Snapshot; events: readonly TableEvent[] } | undefined;

/** Several listeners hear of each snapshot, and only the first one compares. */
function eventsOnce(before: Snapshot | null, after: Snapshot): readonly TableEvent[] {
  if (latest?.before !== before || latest.after !== after)
    latest = { before, after, events: eventsBetween(before, after) };
  return latest.events;
}

/** Hands over the events that each snapshot brought. */
export function useTableEvents(
  snapshot: () => Snapshot | null,
  listener: (events: readonly TableEvent[], snapshot: Snapshot) => void,
  timing: Timing = 'post',
): void {
  function deliver(after: Snapshot | null, before: Snapshot | null): void {
    if (!after) return;
    const tell = (): void => listener(eventsOnce(before, after), after);
    if (timing === 'later') void afterNextFrame().then(tell);
    else if (timing !== 'frame') tell();
    else if (!document.hidden) requestAnimationFrame(tell);
  }
  watch(snapshot, deliver, { flush: 'post' });
}
