<script setup lang="ts">
import { ChevronDown } from '@lucide/vue';

/** Details that most tables never need. The `note` tells their state without opening them. */
defineProps<{ title: string; note?: string }>();
</script>

<template>
  <details class="fold-out">
    <summary>
      <span class="heading">
        <span class="words">
          <span class="title">{{ title }}</span>
          <span v-if="note" class="soft">{{ note }}</span>
        </span>
        <ChevronDown class="arrow" :size="22" aria-hidden="true" />
      </span>
    </summary>
    <div class="inside stack"><slot /></div>
  </details>
</template>

<style scoped>
summary {
  display: block;
  border-radius: var(--radius-s);
  cursor: pointer;
}

summary::-webkit-details-marker {
  display: none;
}

.heading {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  justify-content: space-between;
  min-height: var(--target);
}

.words {
  display: grid;
  overflow-wrap: anywhere;
}

.title {
  font-weight: 680;
}

[open] > summary .arrow {
  transform: rotate(180deg);
}

.inside {
  gap: var(--space-4);
  padding-top: var(--space-3);
}

.fold-out:not([open]) > .inside {
  display: none;
}
</style>
