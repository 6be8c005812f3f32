<script setup lang="ts">
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import BaseSwitch from '../components/base/BaseSwitch.vue';
import ConfirmDialog from '../components/base/ConfirmDialog.vue';
import { useTableStore } from '../stores/table';

/** Gives someone the controls, or takes them away. A phone is asked first, since it cannot take them back. */
const { player, hasControls, isHost } = defineProps<{
  label: string;
  /** Null for someone who has the controls and no seat. */
  player: string | null;
  hasControls: boolean;
  isHost: boolean;
}>();

const { t } = useI18n();
const table = useTableStore();
const isAsking = ref(false);

function flip(): void {
  isAsking.value = false;
  void table.request({ type: 'give-controls', player: hasControls ? null : player });
}
</script>

<template>
  <BaseSwitch
    :model-value="hasControls"
    :label="label"
    :hint="t('lobby.settings.controlsHint')"
    @update:model-value="isHost ? flip() : (isAsking = true)"
  />
  <ConfirmDialog
    v-if="isAsking"
    :title="t('menu.controls.question')"
    :action="t('menu.controls.action')"
    @confirm="flip"
    @close="isAsking = false"
  >
    {{ t('menu.controls.effect') }}
  </ConfirmDialog>
</template>
