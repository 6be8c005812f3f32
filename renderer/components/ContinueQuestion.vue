<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { nameKey, type Snapshot } from '../../shared/protocol';
import ConfirmDialog from './base/ConfirmDialog.vue';
import { namesText } from './base/names';

/** Says what becomes of the table when a saved game is brought to it. */
const { snapshot, game, names, isCorrection } = defineProps<{
  snapshot: Snapshot;
  game: string;
  /** The saved game's players. */
  names: readonly string[];
  isCorrection?: boolean;
}>();
const emit = defineEmits<{ confirm: []; close: [] }>();
const { t } = useI18n();

const effects = computed(() => {
  const { table, players, seats, manage } = snapshot;
  const seated = seats ?? players;
  const leftOut = seated.filter(
    ({ kind, name }) => kind !== 'bot' && !names.some((each) => nameKey(each) === nameKey(name)),
  );
  const isPlaying = table.stage === 'playing';
  if (isCorrection) return [t(isPlaying ? 'book.putAway.text' : 'menu.continue.seatsWait')];
  const turnsPrivate = table.code === null && manage?.setAside?.find((each) => each.game === game)?.private;
  return [
    t(isPlaying ? 'book.putAway.text' : 'menu.continue.replaces'),
    leftOut.length > 0 && t('menu.continue.leftOut', { names: namesText(leftOut) }),
    turnsPrivate && t('menu.continue.private'),
  ].filter(Boolean);
});
</script>

<template>
  <ConfirmDialog
    :title="t('book.putAway.title')"
    :action="t('book.putAway.action')"
    @confirm="emit('confirm')"
    @close="emit('close')"
  >
    {{ effects.join(' ') }}
  </ConfirmDialog>
</template>
