<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import type { FileProblem } from '../../shared/protocol';

defineProps<{ problems: readonly FileProblem[] }>();
const { t } = useI18n();
</script>

<template>
  <ul class="plain-list stack paper leaf problems">
    <li v-for="{ file, cause, line } in problems" :key="file">
      <strong>{{ t('errors.fileNotOpened', { file }) }}</strong>
      {{ t(`errors.file.${cause}`) }} {{ line === null ? '' : t('errors.fileLine', { line }) }}
    </li>
  </ul>
</template>

<style scoped>
.problems {
  border-left: 8px solid var(--card-red);
  font-size: var(--text-s);
  overflow-wrap: anywhere;
}
</style>
