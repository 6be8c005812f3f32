import { computed, type WritableComputedRef } from 'vue';
import { usePreferencesStore } from './preferences';
import { useTableStore } from './table';

/** Whether this device shows the commentary. Until someone chooses, a hand leaves it to the table display. */
export function useCommentary(): WritableComputedRef<boolean> {
  const preferences = usePreferencesStore();
  const table = useTableStore();
  return computed({
    get: () => preferences.commentary ?? (table.me === null || !table.snapshot?.table.hasDisplay),
    set: (isOn) => (preferences.commentary = isOn),
  });
}
