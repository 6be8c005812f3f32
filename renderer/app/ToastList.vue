<script setup lang="ts">
import { CircleAlert, Info } from '@lucide/vue';
import { useToastsStore } from '../stores/toasts';

const toasts = useToastsStore();
</script>

<template>
  <div class="toast-list" aria-live="polite" data-overlaps>
    <slot />
    <p v-for="{ id, text, tone } in toasts.shown" :key="id" class="toast felt" :class="tone">
      <component :is="tone === 'problem' ? CircleAlert : Info" :size="20" aria-hidden="true" />
      {{ text }}
    </p>
  </div>
</template>

<style scoped>
.toast-list {
  position: fixed;
  inset: 8px 8px auto;
  z-index: 100;
  display: grid;
  gap: var(--space-2);
  justify-items: center;
  pointer-events: none;
}

.toast {
  display: flex;
  gap: 0.6em;
  align-items: center;
  max-width: 32em;
  padding: 0.6em 1em;
  border: 1px solid var(--edge);
  border-radius: var(--radius-l);
  background: #071c17;
  box-shadow: var(--shadow-card);
  font-size: max(var(--text-s), 2vmin);
  font-weight: 550;
  overflow-wrap: anywhere;
  animation: drop 200ms var(--ease);
}

.problem svg {
  color: var(--bad);
}

@keyframes drop {
  from {
    transform: translateY(-100%);
  }
}

@media print {
  .toast-list {
    display: none;
  }
}
</style>
