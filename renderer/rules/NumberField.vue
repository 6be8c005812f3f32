<script setup lang="ts">
import { computed, ref, useTemplateRef, watch, watchEffect } from 'vue';
import { useI18n } from 'vue-i18n';
import TextField from '../components/base/TextField.vue';
import { parseWholeNumber } from '../components/base/whole-number';
import { invalidNumbers } from './invalid-numbers';

/** Passes on only whole numbers in range, and says so in place about anything else. */
const { least = 0, most } = defineProps<{ label: string; least?: number; most: number }>();
const value = defineModel<number>({ required: true });
const { t } = useI18n();
const field = useTemplateRef<{ $el: HTMLElement; focus(): void }>('field');

const text = ref(String(value.value));
const typed = computed(() => parseWholeNumber(text.value, least, most));
/** What holds while the text is no number: on the way to a refused 150, 15 was never meant. */
const beforeEdit = ref(value.value);
const meant = computed(() => typed.value ?? beforeEdit.value);

watch(meant, (number) => {
  if (number !== value.value) value.value = number;
});
watch(value, (number) => {
  if (number === meant.value) return;
  beforeEdit.value = number;
  text.value = String(number);
});

function show(): void {
  field.value?.$el.closest('details')?.setAttribute('open', '');
  field.value?.focus();
}

watchEffect((onCleanup) => {
  if (typed.value === null) invalidNumbers.add(show);
  onCleanup(() => invalidNumbers.delete(show));
});
</script>

<template>
  <TextField
    ref="field"
    v-model="text"
    :label="label"
    inputmode="numeric"
    :error="typed === null ? t('picker.wholeNumber', { least, most }) : null"
    @blur="beforeEdit = meant"
  />
</template>
