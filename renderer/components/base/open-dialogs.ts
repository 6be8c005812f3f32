import { shallowReactive } from 'vue';

/** The topmost last. The page behind a dialog is inert, so notices must be shown inside it. */
export const openDialogs = shallowReactive<HTMLDialogElement[]>([]);
