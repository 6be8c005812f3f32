import { watch, watchEffect } from 'vue';
import { useI18n } from 'vue-i18n';
import { isRedeal } from '../round/events';
import { useTableStore } from '../stores/table';
import { useToastsStore } from '../stores/toasts';

/** Names the window after its table, and tells of a redeal, and of changes in this window's own rights. */
export function useTableNews(): void {
  const { t } = useI18n();
  const table = useTableStore();
  const toasts = useToastsStore();

  watchEffect(() => {
    document.title = [table.snapshot?.table.name, 'Bondebridge'].filter(Boolean).join(' – ');
  });
  watch(
    () => table.snapshot?.you,
    (you, before) => {
      if (you && !before && table.target?.secret && !you.isHost) toasts.show(t('app.wrongSecret'), 'problem');
      if (you?.manages && before && !before.manages) toasts.show(t('app.gotControls'));
      const isLoanRefused =
        you?.claim?.loan && you.claim.status === 'refused' && before?.claim?.status === 'waiting';
      if (isLoanRefused) toasts.show(t('join.claim.refused'), 'problem');
    },
    // The first snapshot can come before the texts do, and so before the page is drawn.
    { immediate: true },
  );
  watch(
    [() => table.snapshot?.table.gameId, () => table.snapshot?.game?.seating],
    ([game, seating], [gameBefore, before]) => {
      if (game !== gameBefore || !seating || !before || seating.join() === before.join()) return;
      const hasSamePlayers =
        new Set([...seating, ...before]).size === Math.min(seating.length, before.length);
      if (hasSamePlayers) toasts.show(t('lobby.chairsChanged'));
    },
  );
  watch(
    () => table.snapshot,
    (after, before) => after && before && isRedeal(before, after) && toasts.show(t('events.redeal')),
  );
}
