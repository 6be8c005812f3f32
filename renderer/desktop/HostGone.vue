<script setup lang="ts">
import { computed, onBeforeUnmount, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../shared/protocol';
import BaseButton from '../components/base/BaseButton.vue';
import BaseDialog from '../components/base/BaseDialog.vue';
import { carryOver } from './host-table';
import { lastSheet } from './last-sheet';
import { leaveTable } from './leave-table';

/** Mounted while the connection to someone else's table is lost. */
const { snapshot } = defineProps<{ snapshot: Snapshot }>();

/** Most breaks mend themselves well within this. */
const PATIENCE_MS = 10_000;
/** Long enough to restart a laptop. */
const PATIENCE_WHEN_ASKED_MS = 90_000;

const { t } = useI18n();
const isShown = ref(false);
const sheet = computed(() => (lastSheet.value?.gameId === snapshot.table.gameId ? lastSheet.value : null));
let timer: ReturnType<typeof setTimeout> | undefined;

function wait(ms: number): void {
  isShown.value = false;
  timer = setTimeout(() => (isShown.value = true), ms);
}

wait(PATIENCE_MS);
onBeforeUnmount(() => clearTimeout(timer));
</script>

<template>
  <BaseDialog v-if="isShown" :title="t('desktop.gone.title')" @close="wait(PATIENCE_WHEN_ASKED_MS)">
    <div class="stack">
      <p>{{ t('desktop.gone.waiting') }}</p>
      <BaseButton variant="primary" @click="wait(PATIENCE_WHEN_ASKED_MS)">
        {{ t('desktop.gone.wait') }}
      </BaseButton>
      <p class="apart">{{ t('desktop.gone.moved') }}</p>
      <BaseButton @click="leaveTable">{{ t('desktop.gone.search') }}</BaseButton>
      <template v-if="sheet">
        <p class="apart">
          {{ t('desktop.gone.forGood', { round: sheet.request.sheet.results.length + 1 }) }}
        </p>
        <BaseButton @click="carryOver(sheet)">{{ t('desktop.carryOver') }}</BaseButton>
      </template>
    </div>
  </BaseDialog>
</template>

<style scoped>
.apart {
  margin-top: var(--space-3);
}
</style>
