import { defineAsyncComponent, type Component } from 'vue';
import { loadAllTexts } from '../i18n';

/** Loaded only by a hand that shows commentary. If loading fails, the game goes on without it. */
export const HandCommentary = defineAsyncComponent<Component>(async () => {
  try {
    return (await Promise.all([import('./HandCommentary.vue'), loadAllTexts()]))[0].default;
  } catch {
    return { inheritAttrs: false, render: () => null };
  }
});
