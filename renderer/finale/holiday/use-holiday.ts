import { shallowRef, watch, type ShallowRef } from 'vue';
import type { Snapshot } from '../../../shared/protocol';
import { holidaySchema, type Holiday } from '../../../shared/protocol/holiday';
import { useTableStore } from '../../stores/table';

/** What the book says of the table. Null until it has answered, and asked again when the answer may have changed. */
export function useHoliday(snapshot: () => Snapshot): ShallowRef<Holiday | null> {
  const store = useTableStore();
  const holiday = shallowRef<Holiday | null>(null);
  const occasion = (): string => {
    const { table, book, padRevision } = snapshot();
    return [table.gameId, table.stage, book?.revision, table.stage === 'finished' && padRevision].join();
  };
  watch(
    [occasion, () => store.status],
    async (_, __, onCleanup) => {
      const asking = { isLatest: true };
      onCleanup(() => (asking.isLatest = false));
      const { result } = await store.request({ type: 'holiday' }, { quiet: true });
      const { data } = holidaySchema.safeParse(result);
      if (data && asking.isLatest) holiday.value = data;
    },
    { immediate: true },
  );
  return holiday;
}
