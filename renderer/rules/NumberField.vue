<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import TextField from '../components/base/TextField.vue';
import { parseWholeNumber } from '../components/base/fields';
import { useTypedValue, type Focusable } from './use-typed-value';

/** Passes on only whole numbers in range, and says so in place about anything else. */
const { least = 0, most } = defineProps<{ label: string; least?: number; most: number }>();
const value = defineModel<number>({ required: true });
const { t } = useI18n();

const { text, isValid, settle } = useTypedValue(value, useTemplateRef<Focusable>('field'), {
  read: (typed) => parseWholeNumber(typed, least, most),
  write: String,
});
/** An iPhone's number keys have no minus. */
const keys = computed(() => (least < 0 ? 'text' : 'numeric'));
</script>

<template>
  <TextField
    ref="field"
    v-model="text"
    :label="label"
    :inputmode="keys"
    :error="isValid ? null : t('picker.wholeNumber', { least, most })"
    @blur="settle"
  />
</template>
