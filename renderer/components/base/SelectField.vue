<script setup lang="ts" generic="Value extends string | number | boolean | null">
import { ChevronDown } from '@lucide/vue';
import { useId, useTemplateRef } from 'vue';
import { SETTLE_MS, type ChoiceProps } from './fields';
import './field.css';

const { options } = defineProps<ChoiceProps<Value>>();
const chosen = defineModel<Value>({ required: true });
const id = useId();
const field = useTemplateRef('field');

/** The browser shows a choice by itself, and would go on showing one that was refused. */
function settle(): void {
  setTimeout(() => {
    if (field.value) field.value.selectedIndex = options.findIndex(({ value }) => value === chosen.value);
  }, SETTLE_MS);
}
</script>

<template>
  <div class="base-field">
    <label :for="id" :class="{ 'visually-hidden': hideLabel }">{{ label }}</label>
    <div class="base-field-row">
      <select
        :id="id"
        ref="field"
        v-model="chosen"
        class="base-field-control"
        :disabled="disabled"
        :aria-describedby="hint && `${id}-note`"
        @change="settle"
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
