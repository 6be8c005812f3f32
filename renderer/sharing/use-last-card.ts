import { computed, watch, type ComputedRef } from 'vue';
import { paceFactor } from '../../shared/protocol';
import { LAST_CARD_MS, playsItself } from '../round/forced-moves';
import { useTableStore } from '../stores/table';

/** Plays the round's last card behind the cover, as the hand would, so that nobody is handed the device for it. */
export function useLastCard(playerId: () => string): ComputedRef<boolean> {
  const table = useTableStore();
  const view = computed(() => table.snapshot && table.viewOf(playerId()));
  const isDue = computed(() => view.value !== null && playsItself(view.value));

  watch(
    () => table.canMove && isDue.value && view.value?.prompt?.id,
    (prompt, _, onCleanup) => {
      if (!prompt || !view.value) return;
      const { game, table: settings } = view.value;
      const play = (): void =>
        void table.request({ type: 'play', prompt, card: game?.round?.hand[0] }, { quiet: true });
      const timer = setTimeout(play, LAST_CARD_MS * paceFactor(settings.pace));
      onCleanup(() => clearTimeout(timer));
    },
    { immediate: true },
  );
  return isDue;
}
