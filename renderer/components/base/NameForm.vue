<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { characters, checkName, isTooLong, MAX_NAME_LENGTH, tidyText } from '../../../shared/protocol';
import type { RequestResult } from '../../connection/outbox';
import BaseButton from './BaseButton.vue';
import TextField from './TextField.vue';

/** Asks for a player's name. What was typed is never cut or thrown away. */
const { submit, taken } = defineProps<{
  label: string;
  action: string;
  taken: readonly string[];
  submit: (name: string) => Promise<RequestResult>;
  /** With a large button beneath the field, where nothing else is asked. */
  prominent?: boolean;
}>();
const text = defineModel<string>({ required: true });

const { t } = useI18n();
const field = useTemplateRef('field');
const refusal = ref<RequestResult['error']>(null);
const name = computed(() => tidyText(text.value));
const sending = new Set<string>();

const error = computed(() => {
  if (!isTooLong(name.value, MAX_NAME_LENGTH)) return refusal.value && t(`errors.${refusal.value}`);
  const isPiledUp = characters(name.value).length <= MAX_NAME_LENGTH;
  return isPiledUp ? t('errors.name-too-long') : t('common.nameTooLong', { limit: MAX_NAME_LENGTH });
});

watch(text, () => (refusal.value = null), { flush: 'sync' });

async function send(): Promise<void> {
  const sent = name.value;
  if (sending.has(sent)) return;
  sending.add(sent);
  refusal.value = checkName(sent, taken) ?? (await submit(sent)).error;
  sending.delete(sent);
  if (refusal.value) field.value?.focus();
}

defineExpose({ focus: (): void => field.value?.focus() });
</script>

<template>
  <form class="stack" novalidate @submit.prevent="send">
    <TextField
      ref="field"
      v-model="text"
      :class="{ 'name-form-prominent': prominent }"
      :label="label"
      :hint="t('common.nameLimit', { limit: MAX_NAME_LENGTH })"
      :error="error"
      autocapitalize="words"
      autocorrect="off"
      enterkeyhint="go"
    >
      <BaseButton v-if="!prominent" type="submit" class="beside">{{ action }}</BaseButton>
    </TextField>
    <BaseButton v-if="prominent" type="submit" variant="primary" size="large">{{ action }}</BaseButton>
  </form>
</template>

<style>
.base-field-control.name-form-prominent {
  min-height: 56px;
  font-size: var(--text-l);
}
</style>

<style scoped>
.beside {
  flex: none;
  align-self: stretch;
  max-width: 55%;
}
</style>
