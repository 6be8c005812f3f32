import { useWindowSize } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { tabStorage } from '../connection/storage';
import { useTableStore } from './table';

/** Wider than any phone that is held upright. */
const DISPLAY_MIN_PX = 600;

/** Whether this window has chosen to follow the table without a seat. */
export const useWatchingStore = defineStore('watching', () => {
  const table = useTableStore();
  const watchedId = ref(tabStorage.read('watching'));
  watch(watchedId, (id) => tabStorage.write('watching', id));

  const on = computed({
    get: () => watchedId.value !== undefined && watchedId.value === table.snapshot?.table.id,
    set: (watching) => (watchedId.value = watching ? table.snapshot?.table.id : undefined),
  });
  watch(
    () => table.me !== null,
    () => (on.value = false),
  );

  const { width } = useWindowSize();
  const suitsDisplay = computed(() => width.value >= DISPLAY_MIN_PX);

  return { on, suitsDisplay };
});
