<script setup lang="ts">
import { Undo2 } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { useI18n } from 'vue-i18n';
import type { TakeBackOffer } from '../../../shared/protocol';
import { openDialogs } from '../../components/base/open-dialogs';
import { cardName } from '../../components/cards/card-names';
import { useTableStore } from '../../stores/table';
import IconButton from './IconButton.vue';

const { offer } = defineProps<{ offer: TakeBackOffer }>();
const { t } = useI18n();
const table = useTableStore();

function takeBack(): void {
  void table.request({ type: 'take-back', play: offer.id });
}

// Against bots there are only seconds, which is too few for tabbing here.
useEventListener('keydown', (event) => {
  const isUndo = event.key === 'z' && (event.ctrlKey || event.metaKey);
  if ((event.key !== 'Backspace' && !isUndo) || event.repeat || openDialogs.length > 0) return;
  event.preventDefault();
  takeBack();
});
</script>

<template>
  <IconButton
    class="take-back"
    :icon="Undo2"
    :caption="t('takeBack.action')"
    :aria-label="t('takeBack.own', { card: cardName(offer.card) })"
    aria-keyshortcuts="Backspace Control+Z Meta+Z"
    @click="takeBack"
  />
</template>
