import { defineStore } from 'pinia';
import { shallowRef } from 'vue';

export interface Toast {
  readonly id: number;
  readonly text: string;
  readonly tone: 'news' | 'problem';
}

const MOST_AT_ONCE = 2;
/** Long enough for a slow reader. */
const BASE_MS = 3000;
const MS_A_CHARACTER = 60;

export const useToastsStore = defineStore('toasts', () => {
  const shown = shallowRef<readonly Toast[]>([]);
  let lastId = 0;

  function show(text: string, tone: Toast['tone'] = 'news'): void {
    const id = ++lastId;
    shown.value = [...shown.value.filter((toast) => toast.text !== text), { id, text, tone }].slice(
      -MOST_AT_ONCE,
    );
    setTimeout(
      () => (shown.value = shown.value.filter((toast) => toast.id !== id)),
      BASE_MS + MS_A_CHARACTER * text.length,
    );
  }

  return { shown, show };
});
