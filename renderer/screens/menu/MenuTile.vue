<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component }>();
</script>

<template>
  <button type="button" class="menu-tile">
    <component :is="icon" :size="26" :stroke-width="1.75" aria-hidden="true" />
    <span><slot /></span>
  </button>
</template>

<style scoped>
.menu-tile {
  display: flex;
  flex: 1 1 5.5rem;
  flex-direction: column;
  gap: 6px;
  align-items: center;
  justify-content: center;
  padding: 12px 6px 10px;
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: var(--tint);
  font-size: var(--text-s);
  font-weight: 620;
  line-height: 1.2;
}

.menu-tile:hover {
  background: var(--tint-strong);
}

svg {
  color: var(--accent);
}
</style>
