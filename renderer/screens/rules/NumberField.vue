<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import TextField from '../../components/base/TextField.vue';
import { parseWholeNumber } from './whole-number';

/** Passes on only whole numbers in range, and says so in place about anything else. */
const { least = 0, most } = defineProps<{ label: string; least?: number; most: number }>();
const value = defineModel<number>({ required: true });
const { t } = useI18n();

const text = ref(String(value.value));
const typed = computed(() => parseWholeNumber(text.value, least, most));

watch(typed, (number) => {
  if (number !== null && number !== value.value) value.value = number;
});
watch(value, (number) => {
  if (number !== typed.value) text.value = String(number);
});
</script>

<template>
  <TextField
    v-model="text"
    :label="label"
    inputmode="numeric"
    :error="typed === null ? t('picker.wholeNumber', { least, most }) : null"
  />
</template>
