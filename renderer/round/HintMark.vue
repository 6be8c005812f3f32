<script setup lang="ts">
import { Check, Lightbulb } from '@lucide/vue';
import type { Mark } from './hint-marks';

/** A badge on the top edge of a card. */
defineProps<{ mark: Mark | null }>();
</script>

<template>
  <component
    :is="mark === 'sure' ? Check : Lightbulb"
    v-if="mark"
    class="suggested"
    :data-mark="mark"
    aria-hidden="true"
  />
</template>

<style scoped>
.suggested {
  position: absolute;
  top: var(--hint-top, -8px);
  left: var(--hint-left, 34%);
  z-index: 1;
  width: var(--hint-size, 26px);
  height: var(--hint-size, 26px);
  padding: 4px;
  border-radius: 50%;
  background: #8fd3ff;
  box-shadow: var(--shadow-card);
  color: var(--ink);
}

[data-mark='sure'] {
  background: #9be3a8;
  stroke-width: 3.5;
}
</style>
