import { watch } from 'vue';
import type { Snapshot } from '../../shared/protocol';
import { eventsBetween, type TableEvent } from './events';

/** Hands over what each snapshot brought: `pre` while the page still shows the old one, `post` once it is drawn. */
export function useTableEvents(
  snapshot: () => Snapshot | null,
  listener: (events: readonly TableEvent[], snapshot: Snapshot) => void,
  flush: 'pre' | 'post' = 'post',
): void {
  watch(snapshot, (after, before) => after && listener(eventsBetween(before, after), after), { flush });
}
