import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import type { DesktopState } from '../../shared/protocol/bridge';
import { theDesktop } from '../connection/bridge';
import { useTableStore } from '../stores/table';

export const useDesktopStore = defineStore('desktop', () => {
  /** Null until the main process has answered. */
  const state = shallowRef<DesktopState | null>(null);
  /** A table is being opened and set up. */
  const isOpening = ref(false);

  function keep(now: DesktopState): void {
    state.value = now;
    useTableStore().hasDisplayWindow = now.display !== 'closed';
  }

  theDesktop().on('state', keep);
  void theDesktop().state().then(keep);

  return { state, isOpening };
});
