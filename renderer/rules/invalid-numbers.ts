import { shallowReactive } from 'vue';

/** The number fields that hold something that cannot be used, each as the way to show it. */
export const invalidNumbers = shallowReactive(new Set<() => void>());

/** Leads the user to the first such field. False if there is none. */
export function showInvalidNumber(): boolean {
  const [show] = invalidNumbers;
  show?.();
  return show !== undefined;
}
