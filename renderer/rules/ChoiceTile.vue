<script setup lang="ts">
import { Check } from '@lucide/vue';

defineProps<{ chosen: boolean; name: string; note?: string; norwegianName?: string }>();
</script>

<template>
  <button type="button" class="choice-tile tile" :aria-pressed="chosen">
    <span class="tick" aria-hidden="true"><Check v-if="chosen" :size="14" :stroke-width="3.5" /></span>
    <span class="words">
      <span class="names">
        <i v-if="norwegianName" class="note" lang="nb">{{ norwegianName }}</i>
        <bdi class="name">{{ name }}</bdi>
      </span>
      <span v-if="note" class="note">{{ note }}</span>
    </span>
  </button>
</template>

<style scoped>
.choice-tile {
  gap: var(--space-2);
  min-width: 0;
  min-height: var(--target);
  padding: 6px 12px 6px 10px;
  line-height: 1.25;
}

.choice-tile[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
}

.tick {
  display: grid;
  flex: none;
  place-items: center;
  width: 20px;
  height: 20px;
  border: 2px solid var(--edge);
  border-radius: 50%;
}

[aria-pressed='true'] .tick {
  border-color: var(--on-accent);
  background: var(--on-accent);
  color: var(--accent);
}

.words {
  display: grid;
  min-width: 0;
  overflow-wrap: anywhere;
}

.names {
  display: flex;
  flex-wrap: wrap;
  column-gap: var(--space-2);
  align-items: baseline;
}

.name {
  order: -1;
  min-width: 0;
  font-size: var(--text-s);
  font-weight: 650;
}

.note {
  font-size: var(--text-xs);
}
</style>
