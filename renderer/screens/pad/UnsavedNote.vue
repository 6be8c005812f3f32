<script setup lang="ts">
import { CloudOff } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import { useLasting } from '../../components/base/timing';
import { useTableStore } from '../../stores/table';
import type { PadQueue } from './pad-queue';

/** Says that the pad shows more than the host has. */
const props = defineProps<{ queue: PadQueue }>();
const { t } = useI18n();
const table = useTableStore();

/** A host that is there answers well within this, and the note must not flash at every tap. */
const PATIENCE_MS = 1000;
const isOverdue = useLasting(() => props.queue.unsaved.value > 0, PATIENCE_MS);
</script>

<template>
  <p
    v-if="queue.unsaved.value > 0 && (isOverdue || table.status !== 'connected')"
    class="unsaved-note"
    role="status"
  >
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
