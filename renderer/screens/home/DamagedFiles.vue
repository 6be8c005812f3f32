<script setup lang="ts">
import { FileWarning } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import type { FileProblem } from '../../../shared/protocol';

defineProps<{ problems: readonly FileProblem[] }>();
const { t } = useI18n();
</script>

<template>
  <ul class="plain-list stack">
    <li v-for="{ file, cause, line } in problems" :key="file">
      <FileWarning :size="22" aria-hidden="true" />
      <p>
        {{ t('errors.fileNotOpened', { file }) }} {{ t(`errors.file.${cause}`) }}
        {{ line === null ? '' : t('errors.fileLine', { line }) }}
      </p>
    </li>
  </ul>
</template>

<style scoped>
li {
  display: flex;
  gap: var(--space-2);
  color: var(--bad);
  font-size: var(--text-s);
  overflow-wrap: anywhere;
}
</style>
