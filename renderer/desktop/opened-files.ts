import { shallowRef } from 'vue';
import type { OpenedFile } from '../../shared/protocol/bridge';

/** Saved games opened from outside the page. They wait here until the cabin book takes them. */
export const openedFiles = shallowRef<readonly OpenedFile[]>([]);
