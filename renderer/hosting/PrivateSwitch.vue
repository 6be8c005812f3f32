<script setup lang="ts">
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../shared/protocol';
import BaseSwitch from '../components/base/BaseSwitch.vue';
import ConfirmDialog from '../components/base/ConfirmDialog.vue';
import { useTableStore } from '../stores/table';

/** Asks first when a TV, or anyone else without a seat, would be sent to the code form. */
const { snapshot } = defineProps<{ snapshot: Snapshot }>();
const { t } = useI18n();
const table = useTableStore();
const isAsking = ref(false);
const onlookers = computed(() => snapshot.manage?.onlookers ?? 0);

function setPrivate(on: boolean): void {
  isAsking.value = false;
  void table.request({ type: 'configure', private: on });
}

function flip(on: boolean): void {
  if (on && onlookers.value > 0) isAsking.value = true;
  else setPrivate(on);
}
</script>

<template>
  <BaseSwitch
    :model-value="snapshot.table.code !== null"
    :label="t('lobby.settings.private')"
    :hint="t('lobby.settings.privateHint')"
    @update:model-value="flip"
  />
  <ConfirmDialog
    v-if="isAsking"
    :title="t('lobby.settings.privateQuestion')"
    :action="t('lobby.settings.privateAction')"
    @confirm="setPrivate(true)"
    @close="isAsking = false"
  >
    {{ t('lobby.settings.privateEffect', Math.max(1, onlookers)) }}
  </ConfirmDialog>
</template>
