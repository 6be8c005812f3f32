<script setup lang="ts">
import { Check } from '@lucide/vue';
import { useId } from 'vue';

defineProps<{ label: string; hint?: string; disabled?: boolean }>();
const on = defineModel<boolean>({ required: true });
const id = useId();
</script>

<template>
  <button
    type="button"
    role="switch"
    class="base-switch"
    :aria-checked="on"
    :aria-labelledby="`${id}-label`"
    :aria-describedby="hint && `${id}-hint`"
    :disabled="disabled"
    @click="on = !on"
  >
    <span class="words">
      <span :id="`${id}-label`" class="label">{{ label }}</span>
      <span v-if="hint" :id="`${id}-hint`" class="soft">{{ hint }}</span>
    </span>
    <span class="track" aria-hidden="true">
      <span class="knob"><Check v-if="on" :size="14" :stroke-width="3.5" /></span>
    </span>
  </button>
</template>

<style scoped>
.base-switch {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  justify-content: space-between;
  width: 100%;
  min-height: var(--target);
  border-radius: var(--radius-s);
  text-align: start;
}

.base-switch:disabled {
  opacity: 0.5;
}

.words {
  display: grid;
  min-width: 0;
  overflow-wrap: anywhere;
}

.label {
  font-weight: 600;
}

.track {
  flex: none;
  width: 52px;
  padding: 2px;
  border: 2px solid var(--edge);
  border-radius: var(--radius-round);
  background: var(--tint);
  transition: background-color var(--quick);
}

.knob {
  display: grid;
  place-items: center;
  width: 22px;
  height: 22px;
  border-radius: 50%;
  background: var(--edge);
  color: var(--accent);
  transition: transform var(--quick) var(--ease);
}

[aria-checked='true'] .track {
  border-color: var(--accent);
  background: var(--accent);
}

[aria-checked='true'] .knob {
  background: var(--on-accent);
  transform: translateX(22px);
}
</style>
