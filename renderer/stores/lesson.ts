import { defineStore } from 'pinia';
import { ref } from 'vue';

/** Whether the played lesson is shown in place of the home screen or the lobby. */
export const useLessonStore = defineStore('lesson', () => {
  const isOpen = ref(false);

  function open(): void {
    isOpen.value = true;
  }

  function close(): void {
    isOpen.value = false;
  }

  return { isOpen, open, close };
});
