<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component }>();
</script>

<template>
  <button type="button" class="menu-tile tile">
    <component :is="icon" :size="26" :stroke-width="1.75" aria-hidden="true" />
    <span><slot /></span>
  </button>
</template>

<style scoped>
.menu-tile {
  flex: 1 1 5.5rem;
  flex-direction: column;
  gap: 6px;
  justify-content: center;
  padding: 12px 6px 10px;
  font-size: var(--text-s);
  font-weight: 620;
  line-height: 1.2;
  text-align: center;
}

svg {
  color: var(--accent);
}
</style>
