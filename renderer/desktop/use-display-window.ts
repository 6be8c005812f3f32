import { watch } from 'vue';
import { useTableStore } from '../stores/table';
import { useDesktopStore } from './desktop-store';

/** The table display's window shows whichever table the main window is at. */
export function useDisplayWindow(): void {
  const [table, store] = [useTableStore(), useDesktopStore()];
  watch(
    () => store.state?.target,
    (target) => {
      const isThere = target?.origin === table.target?.origin && table.status === 'connected';
      if (target && !isThere) table.connect(target);
    },
    { immediate: true },
  );
}
