<script setup lang="ts">
import { ChevronRight } from '@lucide/vue';
import type { Component } from 'vue';

/** A large button that says what it leads to. The slot is its line of explanation. */
defineProps<{ icon: Component; title: string; prominent?: boolean }>();
</script>

<template>
  <button type="button" class="home-tile tile" :class="{ prominent }">
    <span class="badge"><component :is="icon" :size="28" aria-hidden="true" /></span>
    <span class="words">
      <span class="title warm">{{ title }}</span>
      <span class="text"><slot /></span>
    </span>
    <ChevronRight :size="24" aria-hidden="true" />
  </button>
</template>

<style scoped>
.home-tile {
  gap: min(var(--space-4), 3vw);
  padding: min(var(--space-3), 1.1vh) min(var(--space-5), 3vw);
  border-radius: var(--radius-l);
  transition:
    background-color var(--quick),
    transform var(--quick);
}

.home-tile:active {
  transform: translateY(2px);
}

.badge {
  display: grid;
  flex: none;
  place-items: center;
  width: clamp(48px, 6.6vh, 72px);
  height: clamp(48px, 6.6vh, 72px);
  border-radius: var(--radius-round);
  background: var(--felt-deep);
  color: var(--cream);
}

.words {
  display: grid;
  flex: 1;
  gap: 2px;
  min-width: 0;
  overflow-wrap: anywhere;
}

.title {
  font-size: var(--text-l);
  line-height: 1.25;
}

.text {
  color: var(--text-soft);
  font-size: var(--text-s);
}

.prominent {
  --text-soft: var(--ink-soft);

  border-color: transparent;
  background-color: var(--accent);
  box-shadow:
    0 4px 0 var(--accent-lip),
    var(--shadow-paper);
  color: var(--on-accent);
}

.prominent:hover {
  background-color: var(--accent-hover);
}

.prominent .badge {
  background: var(--card-red);
}

.prominent .title {
  font-size: var(--text-xl);
}

@media (min-width: 100em) and (min-height: 56em) {
  .title {
    font-size: var(--text-xl);
  }

  .text {
    font-size: var(--text-m);
  }
}
</style>
