<script setup lang="ts">
import type { FileProblem } from '../../shared/protocol';
import { causeText, notOpenedText } from './file-problem-words';

defineProps<{ problems: readonly FileProblem[] }>();
</script>

<template>
  <ul class="plain-list stack paper leaf problems">
    <li v-for="problem in problems" :key="problem.file">
      <strong>{{ notOpenedText(problem) }}</strong>
      {{ causeText(problem) }}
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
