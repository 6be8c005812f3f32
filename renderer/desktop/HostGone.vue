<script setup lang="ts">
import { useTimeout } from '@vueuse/core';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../shared/protocol';
import BaseButton from '../components/base/BaseButton.vue';
import BaseDialog from '../components/base/BaseDialog.vue';
import { carryOver, leaveTable } from './host-table';
import { lastSheet } from './last-sheet';

/** Mounted while the connection to someone else's table is lost. */
const { snapshot } = defineProps<{ snapshot: Snapshot }>();

/** Most breaks mend themselves well within this. */
const ASK_AFTER_MS = 10_000;
/** Long enough to restart a laptop. */
const ASK_AGAIN_AFTER_MS = 90_000;

const { t } = useI18n();
const delay = ref(ASK_AFTER_MS);
const { ready: isShown, start } = useTimeout(delay, { controls: true });
const sheet = computed(() => (lastSheet.value?.gameId === snapshot.table.gameId ? lastSheet.value : null));

function waitLonger(): void {
  delay.value = ASK_AGAIN_AFTER_MS;
  start();
}
</script>

<template>
  <BaseDialog v-if="isShown" :title="t('desktop.gone.title')" @close="waitLonger">
    <div class="stack">
      <p>{{ t('desktop.gone.waiting') }}</p>
      <BaseButton variant="primary" @click="waitLonger">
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
