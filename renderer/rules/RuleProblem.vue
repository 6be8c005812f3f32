<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import { onMounted, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import type { ErrorCode } from '../../shared/protocol';

defineProps<{ code: ErrorCode }>();
const { t } = useI18n();
const note = useTemplateRef('note');

onMounted(() => note.value?.scrollIntoView({ block: 'nearest' }));
</script>

<template>
  <p ref="note" class="rule-problem" role="alert">
    <TriangleAlert :size="20" aria-hidden="true" />
    {{ t(`errors.${code}`) }}
  </p>
</template>

<style scoped>
.rule-problem {
  display: flex;
  grid-column: 1 / -1;
  gap: var(--space-2);
  color: var(--bad);
  font-size: var(--text-s);
  font-weight: 600;
}
</style>
