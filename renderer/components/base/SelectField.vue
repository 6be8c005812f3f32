<script setup lang="ts" generic="Value extends string | number | boolean | null">
import { ChevronDown } from '@lucide/vue';
import { useId } from 'vue';
import type { ChoiceProps } from './choice';
import './field.css';

defineProps<ChoiceProps<Value>>();
const chosen = defineModel<Value>({ required: true });
const id = useId();
</script>

<template>
  <div class="base-field">
    <label :for="id" :class="{ 'visually-hidden': hideLabel }">{{ label }}</label>
    <div class="base-field-row">
      <select
        :id="id"
        v-model="chosen"
        class="base-field-control"
        :disabled="disabled"
        :aria-describedby="hint && `${id}-note`"
      >
        <option
          v-for="option in options"
          :key="String(option.value)"
          :value="option.value"
          :disabled="option.disabled"
        >
          {{ option.label }}
        </option>
      </select>
      <ChevronDown class="arrow" :size="20" aria-hidden="true" />
    </div>
    <p v-if="hint" :id="`${id}-note`" class="soft">{{ hint }}</p>
  </div>
</template>

<style scoped>
select {
  padding-right: 40px;
  cursor: pointer;
}

.arrow {
  position: absolute;
  right: 12px;
  color: var(--ink);
  pointer-events: none;
}
</style>
