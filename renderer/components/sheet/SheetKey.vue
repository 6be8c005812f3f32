<script setup lang="ts">
import { formatChange } from './points';
import type { KeyEntry } from './sheet-layout';

/** Explains the marks that a sheet has. Screen readers get each cell in words instead. */
defineProps<{ entries: readonly KeyEntry[] }>();
</script>

<template>
  <p class="sheet-key" aria-hidden="true">
    <span v-for="entry in entries" :key="entry.text">
      <span v-if="entry.mark === 'hit' || entry.mark === 'miss'" class="sheet-bid" :class="`is-${entry.mark}`"
        >2</span
      >
      <b v-else-if="entry.mark === 'changed'">1›2</b>
      <b v-else-if="entry.mark === 'unknown'">?</b>
      <b
        v-else-if="entry.mark === 'run'"
        class="sheet-entry-streak"
        :class="{ 'is-gain': entry.change > 0 }"
        >{{ formatChange(entry.change) }}</b
      >
      <i v-else :class="`sheet-key-${entry.mark}`" />{{ entry.text }}
    </span>
  </p>
</template>

<style>
.sheet-key {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: 0.2em 1em;
  padding: 0.5em;
  color: var(--text-soft);
  font-size: var(--sheet-small);
}

.sheet-key > span {
  display: inline-flex;
  gap: 0.35em;
  align-items: center;
}

.sheet-key i {
  flex: none;
  width: 1.3em;
  height: 1.3em;
  border: 1px solid var(--edge);
}
</style>
