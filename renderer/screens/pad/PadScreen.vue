<script setup lang="ts">
import { Pencil } from '@lucide/vue';
import { ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import BaseDialog from '../../components/base/BaseDialog.vue';
import { deviceStorage } from '../../connection/storage';
import GameResult from '../../finale/GameResult.vue';
import { useTableStore } from '../../stores/table';
import { useToastsStore } from '../../stores/toasts';
import EditableSheet from './EditableSheet.vue';
import FollowerPad from './FollowerPad.vue';
import { createPadQueue } from './pad-queue';
import ScorerPad from './ScorerPad.vue';
import UnsavedNote from './UnsavedNote.vue';

const props = defineProps<{ snapshot: Snapshot }>();
const { t } = useI18n();
const table = useTableStore();
const toasts = useToastsStore();

const queue = createPadQueue({
  snapshot: () => table.snapshot,
  request: (request) => table.request(request, { quiet: true }),
  isConnected: () => table.status === 'connected',
  storage: deviceStorage,
  report(refusal, lost) {
    const reason = t(`errors.${refusal}`);
    toasts.show(lost > 1 ? `${t('pad.lost', { n: lost })} ${reason}` : reason, 'problem');
  },
});
const pad = queue.view;
const isCorrecting = ref(false);

watch(
  () => props.snapshot.table.stage,
  () => (isCorrecting.value = false),
);
</script>

<template>
  <template v-if="pad?.round">
    <ScorerPad
      v-if="snapshot.you.manages"
      :snapshot="snapshot"
      :queue="queue"
      :view="pad"
      :open="pad.round"
    />
    <FollowerPad v-else :snapshot="snapshot" :pad="pad" :round="pad.round" />
  </template>
  <template v-else-if="pad">
    <GameResult :snapshot="{ ...snapshot, pad }">
      <template v-if="snapshot.you.manages" #actions>
        <BaseButton :icon="Pencil" @click="isCorrecting = true">{{ t('pad.sheet.correct') }}</BaseButton>
        <UnsavedNote :queue="queue" />
      </template>
    </GameResult>
    <BaseDialog
      v-if="isCorrecting"
      :title="t('common.panels.sheet')"
      size="wide"
      @close="isCorrecting = false"
    >
      <EditableSheet v-bind="{ snapshot, pad, queue }" in-dialog />
    </BaseDialog>
  </template>
</template>
