import { computed, type WritableComputedRef } from 'vue';
import { usePreferencesStore } from './preferences';
import { useTableStore } from './table';

/** Whether this device shows the commentary. Until someone chooses, a hand or a scorer leaves it to the table display. */
export function useCommentary(): WritableComputedRef<boolean> {
  const preferences = usePreferencesStore();
  const table = useTableStore();
  const isHand = (): boolean =>
    table.me !== null ||
    (table.target?.role === 'player' && Boolean(table.snapshot?.pad && table.snapshot.you.manages));
  return computed({
    get: () => preferences.commentary ?? (!isHand() || !table.snapshot?.table.hasDisplay),
    set: (isOn) => (preferences.commentary = isOn),
  });
}
