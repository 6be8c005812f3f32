<script setup lang="ts">
import { ArrowRightLeft } from '@lucide/vue';
import { useDocumentVisibility } from '@vueuse/core';
import { watch } from 'vue';
import { useI18n } from 'vue-i18n';
import type { SeatMove } from '../../shared/protocol';
import BaseButton from '../components/base/BaseButton.vue';
import { isolate } from '../components/base/names';
import { useSeatMovesStore } from '../stores/seat-moves';
import { useTableStore } from '../stores/table';
import { useToastsStore } from '../stores/toasts';
import NoticeBar from './NoticeBar.vue';

/** Says when a seat goes to another device, and who allowed it. The device that lost it must answer. */
const { t } = useI18n();
const moves = useSeatMovesStore();
const table = useTableStore();
const toasts = useToastsStore();
const visibility = useDocumentVisibility();

function sentence({ kind, name, newName, beside, allowedBy }: SeatMove): string {
  const words = {
    name: isolate(name),
    newName: isolate(newName ?? ''),
    device:
      beside === undefined
        ? t('app.seatMove.otherDevice')
        : t('app.seatMove.deviceOf', { name: isolate(beside) }),
  };
  if (kind === 'returned') return t('app.seatMove.returned', words);
  const what = t(newName === undefined ? `app.seatMove.${kind}` : 'app.seatMove.takenOver', words);
  const who =
    allowedBy === undefined ? t('app.seatMove.byHost') : t('app.seatMove.by', { name: isolate(allowedBy) });
  return `${what} ${who}`;
}

// A phone that lies locked is told when it is picked up.
watch(
  () => visibility.value !== 'hidden' && moves.untold.length > 0,
  (isDue) => {
    if (!isDue) return;
    toasts.show(moves.untold.map(sentence).join(' '));
    moves.untold = [];
  },
  { immediate: true },
);

watch(
  () => moves.hasReplacedTab && table.me !== null,
  (isDue) => {
    if (!isDue) return;
    toasts.show(t('app.seatMove.fromOtherTab', { name: isolate(table.me?.name ?? '') }));
    moves.hasReplacedTab = false;
  },
  { immediate: true },
);
</script>

<template>
  <NoticeBar v-if="moves.lost.length > 0" :icon="ArrowRightLeft" :text="moves.lost.map(sentence).join(' ')">
    <BaseButton @click="moves.dismissLost">{{ t('app.seatMove.understood') }}</BaseButton>
  </NoticeBar>
</template>
