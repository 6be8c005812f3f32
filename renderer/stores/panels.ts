import { defineStore } from 'pinia';
import { ref } from 'vue';

export type Panel = 'menu' | 'sheet' | 'rules' | 'qr' | 'book' | 'hands' | 'review' | 'result' | 'holiday';

/** The one panel that lies over the screen. */
export const usePanelsStore = defineStore('panels', () => {
  const current = ref<Panel | null>(null);

  function open(panel: Panel): void {
    current.value = panel;
  }

  function close(): void {
    current.value = null;
  }

  return { current, open, close };
});
