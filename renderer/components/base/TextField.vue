<script setup lang="ts">
import { useId, useTemplateRef } from 'vue';
import './field.css';

/** Attributes and listeners go to the input. The slot sits beside it, for a button. */
defineOptions({ inheritAttrs: false });
defineProps<{ label: string; hint?: string; error?: string | null; hideLabel?: boolean }>();
const text = defineModel<string>({ required: true });
const id = useId();
const input = useTemplateRef('input');

defineExpose({ focus: (): void => input.value?.focus() });
</script>

<template>
  <div class="base-field">
    <label :for="id" :class="{ 'visually-hidden': hideLabel }">{{ label }}</label>
    <div class="base-field-row">
      <!-- Not v-model, which waits for the end of each word on Android's keyboards. -->
      <input
        :id="id"
        ref="input"
        class="base-field-control"
        type="text"
        dir="auto"
        autocomplete="off"
        spellcheck="false"
        :value="text"
        :aria-invalid="Boolean(error)"
        :aria-describedby="error || hint ? `${id}-note` : undefined"
        v-bind="$attrs"
        @input="text = ($event.target as HTMLInputElement).value"
      />
      <slot />
    </div>
    <p v-if="error" :id="`${id}-note`" class="problem-text" role="alert">{{ error }}</p>
    <p v-else-if="hint" :id="`${id}-note`" class="soft">{{ hint }}</p>
  </div>
</template>
