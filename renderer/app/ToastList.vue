<script setup lang="ts">
import { CircleAlert, Info } from '@lucide/vue';
import { useTableStore } from '../stores/table';
import { useToastsStore } from '../stores/toasts';

/** Short messages that go by themselves. They take their own rows above the screen, and so cover nothing. */
const toasts = useToastsStore();
const table = useTableStore();
</script>

<template>
  <div class="toast-list" :class="{ 'is-for-room': table.speaksForRoom }" aria-live="polite">
    <p v-for="{ id, text, tone } in toasts.shown" :key="id" class="toast paper" :class="tone">
      <component :is="tone === 'problem' ? CircleAlert : Info" aria-hidden="true" />
      <span>{{ text }}</span>
    </p>
  </div>
</template>

<style scoped>
.toast-list {
  flex: none;
  order: -1;
}

.toast {
  display: flex;
  gap: 0.5em;
  align-items: center;
  justify-content: center;
  padding: 0.35em min(0.8em, 3vw);
  border-bottom: 1px solid var(--line);
  background: var(--cream-shade);
  font-size: min(var(--text-s), 6.5vw);
  font-weight: 600;
  line-height: 1.25;
  overflow-wrap: anywhere;
}

svg {
  width: 1.2em;
  height: 1.2em;
}

.problem svg {
  color: var(--bad);
}

/* A TV is read from a sofa. */
@media (min-width: 1000px) and (min-height: 600px) {
  .is-for-room .toast {
    font-size: max(var(--text-m), min(3.75vh, 2.2vw));
  }
}
</style>
