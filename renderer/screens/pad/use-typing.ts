import { useEventListener } from '@vueuse/core';
import { ref, watch, type Ref } from 'vue';
import { openDialogs } from '../../components/base/open-dialogs';
import { largestIn, neighbour, type Cell, type WrittenRound } from './cells';

export interface TypingTarget {
  root(): HTMLElement | null;
  round(): WrittenRound;
  players(): readonly number[];
  cell(): Cell | null;
  /** Whether the column of tricks is shown. */
  hasTricks(): boolean;
  select(cell: Cell | null): void;
  write(value: number): void;
  /** Enter, with no number typed. */
  confirm(): void;
  erase?(): void;
  /** A digit with no cell to go in names a row, counted from 0. */
  pickRow?(row: number): void;
  tooLarge(most: number): void;
}

const CONTROLS = 'button, a, summary, input, select, textarea';
/** The number keys and the eraser, which say anew what the marked cell should hold. */
const REPLACES_TYPED = '[data-replaces-typed]';

/** Digits, Enter and the arrows work anywhere on the pad. Gives the number that is typed but not yet written. */
export function useTyping(pad: TypingTarget): Ref<number | null> {
  const typed = ref<number | null>(null);

  function writeTyped(): void {
    const value = typed.value;
    typed.value = null;
    if (value !== null) pad.write(value);
  }

  function typeDigit(digit: number): void {
    const cell = pad.cell();
    if (!cell) return pad.pickRow?.((digit + 9) % 10);
    const most = largestIn(pad.round(), cell);
    if (typed.value === null) {
      if (digit > most) return pad.tooLarge(most);
      // Picked, the cell stays the same whatever a phone does before the number is finished.
      pad.select(cell);
      typed.value = digit;
    } else if (typed.value > 0 && typed.value * 10 + digit <= most) {
      typed.value = typed.value * 10 + digit;
    } else {
      // It cannot belong to this number, so it starts the next: Enter is needed only after the last.
      writeTyped();
      typeDigit(digit);
    }
  }

  function actionFor(key: string, isOnControl: boolean): (() => void) | null {
    const cell = pad.cell();
    const isTyping = typed.value !== null;
    if (/^\d$/.test(key)) return () => typeDigit(Number(key));
    if (key === 'Enter' && isTyping) return writeTyped;
    if (key === 'Enter') return isOnControl ? null : () => pad.confirm();
    if (key === 'Backspace' || key === 'Delete')
      return isTyping ? () => (typed.value = null) : () => pad.erase?.();
    if (!key.startsWith('Arrow') || isOnControl || (key === 'ArrowRight' && !pad.hasTricks())) return null;
    return () => {
      writeTyped();
      const players = pad.players();
      pad.select(
        cell
          ? neighbour(cell, players, key)
          : { field: pad.hasTricks() ? 'tricks' : 'bid', player: players[0] ?? 0 },
      );
    };
  }

  function onKeydown(event: KeyboardEvent): void {
    const root = pad.root();
    const target = event.target instanceof Element ? event.target : null;
    const isCovered = (openDialogs.at(-1) ?? null) !== root?.closest('dialog');
    if (isCovered || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Escape') writeTyped();
    const action = actionFor(event.key, Boolean(target?.closest(CONTROLS)));
    if (!action) return;
    event.preventDefault();
    // A key that is held down would fill the whole round.
    if (event.repeat && !event.key.startsWith('Arrow')) return;
    root?.focus({ preventScroll: true });
    action();
  }

  /** A typed number stands in its cell, so it is written before any click takes effect. */
  function onClick({ target }: MouseEvent): void {
    if (target instanceof Element && target.closest(REPLACES_TYPED)) typed.value = null;
    else writeTyped();
  }

  watch(
    () => JSON.stringify([pad.round().index, pad.cell()]),
    () => (typed.value = null),
    { flush: 'sync' },
  );
  useEventListener('keydown', onKeydown);
  useEventListener('click', onClick, true);
  return typed;
}

/** A clicked button would keep the focus, and take the next Enter for itself. */
export function keepFocusOffButtons(event: MouseEvent): void {
  if (!(event.target instanceof Element) || !event.target.closest('button')) return;
  event.preventDefault();
  if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
}
