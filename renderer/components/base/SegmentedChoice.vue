<script setup lang="ts" generic="Value extends string | number | boolean | null">
import { useId, useTemplateRef } from 'vue';
import { SETTLE_MS, type ChoiceProps } from './fields';

const { options } = defineProps<ChoiceProps<Value>>();
const chosen = defineModel<Value>({ required: true });
const id = useId();
const group = useTemplateRef('group');

/** The browser checks a radio by itself, and a screen reader would go on naming one that was refused. */
function choose(value: Value): void {
  chosen.value = value;
  setTimeout(() => {
    group.value
      ?.querySelectorAll('input')
      .forEach((input, index) => (input.checked = options[index]?.value === chosen.value));
  }, SETTLE_MS);
}
</script>

<template>
  <div class="segmented-choice" role="radiogroup" :aria-labelledby="id">
    <span :id="id" :class="hideLabel ? 'visually-hidden' : 'label'">{{ label }}</span>
    <div ref="group" class="segments">
      <label v-for="option in options" :key="String(option.value)" :lang="option.lang">
        <input
          type="radio"
          :name="id"
          :checked="option.value === chosen"
          :disabled="disabled || option.disabled"
          @click="choose(option.value)"
        />
        <span class="segment" :class="{ chosen: option.value === chosen }">{{ option.label }}</span>
      </label>
    </div>
    <span v-if="hint" class="soft">{{ hint }}</span>
  </div>
</template>

<style scoped>
.segmented-choice {
  display: grid;
  gap: 6px;
  min-width: 0;
}

.label {
  font-weight: 600;
}

.segments {
  display: flex;
  flex-wrap: wrap;
  min-width: 0;
  padding: 3px;
  border-radius: 15px;
  background: var(--tint);
  box-shadow: inset 0 1px 2px rgb(0 0 0 / 14%);
}

label {
  position: relative;
  flex: 1 1 auto;
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  opacity: 0;
  cursor: pointer;
}

.segment {
  display: grid;
  place-items: center;
  min-width: var(--target);
  height: 100%;
  min-height: var(--target);
  padding: 0.25em 0.75em;
  border: 1px solid transparent;
  border-radius: var(--radius-m);
  font-size: var(--text-s);
  font-weight: 600;
  line-height: 1.2;
  text-align: center;
  overflow-wrap: anywhere;
}

.chosen {
  background: var(--accent);
  box-shadow: 0 1px 3px rgb(0 0 0 / 30%);
  color: var(--on-accent);
}

input:focus-visible + .segment {
  outline: 3px solid var(--focus);
  outline-offset: 2px;
}

input:disabled + .segment {
  opacity: 0.45;
  pointer-events: none;
}

@media (forced-colors: active) {
  .chosen {
    border-width: 4px;
  }
}
</style>
