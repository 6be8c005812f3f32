<script setup lang="ts">
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import BaseSwitch from '../components/base/BaseSwitch.vue';
import ConfirmDialog from '../components/base/ConfirmDialog.vue';
import { useTableStore } from '../stores/table';

/** Asks first when a TV, or anyone else without a seat, would be sent to the code form. */
const { onlookers } = defineProps<{ code: string | null; onlookers: number }>();
const { t } = useI18n();
const table = useTableStore();
const isAsking = ref(false);

function setPrivate(on: boolean): void {
  isAsking.value = false;
  void table.request({ type: 'configure', private: on });
}

function flip(on: boolean): void {
  if (on && onlookers > 0) isAsking.value = true;
  else setPrivate(on);
}
</script>

<template>
  <BaseSwitch
    :model-value="code !== null"
    :label="t('lobby.settings.private')"
    :hint="t('lobby.settings.privateHint')"
    @update:model-value="flip"
  />
  <p v-if="code" class="code" role="status">
    {{ t('common.tableCode') }} <strong>{{ code }}</strong>
  </p>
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

<style scoped>
.code {
  margin-top: calc(-1 * var(--space-2));
}

strong {
  margin-left: 0.2em;
  font-size: var(--text-xl);
  letter-spacing: 0.12em;
}
</style>
