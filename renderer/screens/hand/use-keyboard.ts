import { useEventListener } from '@vueuse/core';
import { ref, watch, type Ref } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../../shared/protocol';
import { openDialogs } from '../../components/base/open-dialogs';
import { useTableEvents } from '../../round/use-table-events';
import type { Moves } from './use-moves';

/** Digits bid, arrows walk the cards or the numbers, and the focus follows the game. Tells if keys are used. */
export function useKeyboard(
  screen: Readonly<Ref<HTMLElement | null>>,
  snapshot: () => Snapshot,
  moves: Moves,
  isBuilt: () => boolean,
): Readonly<Ref<boolean>> {
  const { t } = useI18n();
  const isUsed = ref(false);
  /** A typed 1 may be the start of 10 to 17, so it waits for another digit or for Enter. */
  let hasTypedOne = false;

  const all = (selector: string): HTMLElement[] => [
    ...(screen.value?.querySelectorAll<HTMLElement>(selector) ?? []),
  ];
  const focus = (selector: string): boolean => {
    const [element] = all(selector);
    element?.focus({ preventScroll: !isUsed.value });
    return element !== undefined;
  };

  /** Not a number: an Enter meant for the last card must not become a bid. */
  function focusNextMove(): void {
    const places = [
      '.bid-grid',
      '[data-slot][aria-pressed="true"]',
      '[data-slot][aria-disabled="false"]',
      '[data-slot]',
      '.instruction',
    ];
    places.some(focus);
  }

  function typeDigit(digit: number, isSecond: boolean): void {
    if (!isSecond && digit === 1 && focus('[data-bid-option="10"]')) {
      hasTypedOne = true;
      moves.answer.value = { headline: '1…', detail: t('hand.turn.secondDigit') };
      focus('[data-bid-option="1"]');
      return;
    }
    const bid = isSecond ? 10 + digit : digit;
    focus(`[data-bid-option="${bid}"]`);
    moves.bid(bid);
  }

  function walkCards(key: string): void {
    const slots = moves.slots.value;
    const here = slots.findIndex((slot) => document.activeElement?.matches(`[data-slot="${slot}"]`));
    const step = key === 'ArrowLeft' || key === 'ArrowUp' ? -1 : 1;
    const slot = slots.at(key === 'Home' ? 0 : key === 'End' ? -1 : (here + step) % slots.length);
    if (slot && focus(`[data-slot="${slot}"]`) && !all('.bid-grid').length) moves.lift(slot);
  }

  function onKey(event: KeyboardEvent): void {
    const { key } = event;
    isUsed.value = true;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || openDialogs.length)
      return;
    if (key === 'Shift') return;
    const isSecond = hasTypedOne;
    hasTypedOne = false;

    const isInHand = document.activeElement?.matches('[data-slot]');
    if (/^\d$/.test(key) && !event.repeat) typeDigit(Number(key), isSecond);
    else if (key === 'Escape') moves.lift(null);
    // A key held down would lift a card and play it.
    else if (key === 'Enter' && event.repeat) event.preventDefault();
    else if (key.startsWith('Arrow') || (isInHand && (key === 'Home' || key === 'End'))) {
      event.preventDefault();
      if (isInHand || !focus('[data-bid-option][aria-disabled="false"]')) walkCards(key);
    }
  }

  useTableEvents(
    snapshot,
    (events) => {
      const isYourTurn = events.some(({ type }) => type === 'turn');
      if (isYourTurn) hasTypedOne = false;
      if (openDialogs.length === 0 && (isYourTurn || document.activeElement === document.body))
        focusNextMove();
    },
    'frame',
  );

  // Just before the paint, taking the focus costs no extra layout.
  watch(
    isBuilt,
    (built) => built && requestAnimationFrame(() => openDialogs.length === 0 && focusNextMove()),
  );
  useEventListener('keydown', onKey);
  return isUsed;
}
