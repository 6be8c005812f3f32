import { defineAsyncComponent, type Component } from 'vue';
import { loadAllTexts } from '../i18n';

/** Fetched only by a hand that will show it. In a network break, the game goes on without. */
export const HandCommentary = defineAsyncComponent<Component>(async () => {
  try {
    return (await Promise.all([import('./HandCommentary.vue'), loadAllTexts()]))[0].default;
  } catch {
    return { inheritAttrs: false, render: () => null };
  }
});
