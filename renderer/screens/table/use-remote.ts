import { useEventListener } from '@vueuse/core';
import type { Ref } from 'vue';
import { openDialogs } from '../../components/base/open-dialogs';

export interface RemoteActions {
  /** Left or right. Returns whether it had pages to turn. */
  turnPage(step: number): boolean;
  back(): void;
}

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const BACK_KEYS = ['Escape', 'Backspace', 'GoBack', 'BrowserBack'];

/** A TV's remote has arrows, OK and Back, but no Tab key. So the arrows walk the buttons. */
export function useRemote(screen: Readonly<Ref<HTMLElement | null>>, actions: RemoteActions): void {
  function moveFocus(step: number): void {
    const buttons = [...(screen.value?.querySelectorAll('button') ?? [])];
    const current = buttons.findIndex((button) => button === document.activeElement);
    buttons[current < 0 ? 0 : (current + step + buttons.length) % buttons.length]?.focus();
  }

  function onKey(event: KeyboardEvent): void {
    if (openDialogs.length > 0 || event.altKey || event.ctrlKey || event.metaKey) return;
    if (BACK_KEYS.includes(event.key)) actions.back();
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const isSideways = event.key === 'ArrowLeft' || event.key === 'ArrowRight';
    if (!(isSideways && actions.turnPage(step))) moveFocus(step);
  }

  useEventListener('keydown', onKey);
}
