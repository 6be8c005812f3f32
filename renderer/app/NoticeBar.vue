<script setup lang="ts">
import type { Component } from 'vue';

/** A notice across the top of the screen. The slot holds its buttons. */
defineProps<{ icon: Component; text: string; detail?: string }>();
</script>

<template>
  <div class="notice-bar paper">
    <div class="words" role="alert">
      <component :is="icon" :size="24" aria-hidden="true" />
      <p>
        <strong>{{ text }}</strong>
        <span v-if="detail" class="soft">{{ detail }}</span>
      </p>
    </div>
    <div v-if="$slots.default" class="cluster"><slot /></div>
  </div>
</template>

<style scoped>
.notice-bar {
  display: flex;
  flex-wrap: wrap;
  gap: 6px var(--space-3);
  align-items: center;
  justify-content: center;
  padding: 8px 12px 10px;
  border-bottom: 1px solid var(--edge);
  background: var(--cream-shade);
  font-size: min(var(--text-s), 6.5vw);
  line-height: 1.25;
}

.words {
  display: flex;
  flex: 1 1 9.5rem;
  max-width: max-content;
  gap: 10px;
  align-items: center;
  min-width: 0;
}

p {
  display: grid;
  overflow-wrap: anywhere;
}

/* One button stands beside the words, so that a phone keeps room for its cards. */
@media (max-width: 560px) {
  .cluster > :deep(:only-child) {
    max-width: 8em;
    padding-inline: 0.7em;
  }
}

@media (min-width: 1000px) and (min-height: 600px) {
  .notice-bar {
    font-size: var(--text-l);
  }
}
</style>
