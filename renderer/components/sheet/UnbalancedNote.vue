<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import { unbalancedInWords } from './sheet-words';

/** Warns that the totals rest on rounds whose corrected tricks do not add up. */
defineProps<{ rounds: readonly number[] }>();
</script>

<template>
  <span v-if="rounds.length > 0" class="unbalanced-note">
    <TriangleAlert aria-hidden="true" />
    {{ unbalancedInWords(rounds) }}
  </span>
</template>

<style scoped>
.unbalanced-note {
  display: block;
  color: var(--bad);
  font-weight: 650;
}

svg {
  display: inline;
  width: 1.1em;
  height: 1.1em;
  vertical-align: -0.15em;
}
</style>
