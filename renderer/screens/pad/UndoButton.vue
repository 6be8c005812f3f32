<script setup lang="ts">
import { Undo2 } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import type { PlayerInfo } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import { useToastsStore } from '../../stores/toasts';
import type { PadQueue } from './pad-queue';
import { undoneInWords } from './pad-words';

const props = defineProps<{ queue: PadQueue; players: readonly PlayerInfo[] }>();
const { t } = useI18n();
const toasts = useToastsStore();

async function undo(): Promise<void> {
  // A latecomer's name goes with the arrival.
  const { players } = props;
  const step = await props.queue.undo();
  if (step) toasts.show(undoneInWords(step, players));
}
</script>

<template>
  <BaseButton
    :icon="Undo2"
    :label="t('pad.undo')"
    :disabled="!queue.view.value?.canUndo"
    :aria-disabled="queue.isUndoHeld.value"
    @click="undo"
  />
</template>

<style scoped>
[aria-disabled='true'] {
  opacity: 0.6;
  transition: opacity 0s 0.3s;
}
</style>
