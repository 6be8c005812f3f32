<script setup lang="ts">
import { Undo2 } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { useI18n } from 'vue-i18n';
import type { TakeBackOffer } from '../../../shared/protocol';
import { openDialogs } from '../../components/base/open-dialogs';
import { cardName } from '../../components/cards/card-names';
import { useTableStore } from '../../stores/table';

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
  <button
    type="button"
    class="take-back"
    :aria-label="t('takeBack.own', { card: cardName(offer.card) })"
    aria-keyshortcuts="Backspace Control+Z Meta+Z"
    @click="takeBack"
  >
    <Undo2 aria-hidden="true" />
    {{ t('takeBack.action') }}
  </button>
</template>

<style scoped>
.take-back {
  display: grid;
  flex: none;
  place-content: center;
  justify-items: center;
  align-self: stretch;
  min-width: max(var(--target), 4.6em);
  padding-inline: 0.5em;
  border-radius: var(--radius-m) 0 0 var(--radius-m);
  background: var(--cream);
  color: var(--ink);
  font-size: 0.8em;
  font-weight: 700;
  white-space: nowrap;
  --focus: var(--ink);
  outline-offset: -4px;
}

svg {
  width: 1.6em;
  height: 1.6em;
}
</style>
