<script setup lang="ts">
import { CloudOff } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import type { PadQueue } from './pad-queue';
import { useHostSilent } from './use-host-silent';

/** Says that the pad shows more than the host has. */
const props = defineProps<{ queue: PadQueue }>();
const { t } = useI18n();
const isHostSilent = useHostSilent(props.queue);
</script>

<template>
  <p v-if="queue.unsaved.value > 0 && isHostSilent" class="unsaved-note" role="status">
    <CloudOff :size="20" aria-hidden="true" />
    {{ t('pad.unsaved', { n: queue.unsaved.value }, queue.unsaved.value) }}
  </p>
</template>

<style scoped>
.unsaved-note {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  padding: 4px 8px;
  border-radius: var(--radius-s);
  background: var(--card-red);
  color: var(--cream);
  font-size: var(--text-xs);
  font-weight: 650;
  line-height: 1.2;
}

svg {
  flex: none;
}
</style>
