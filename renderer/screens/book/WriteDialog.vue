<script setup lang="ts">
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import type { BookRequest } from '../../../shared/protocol/book';
import FormDialog from '../../components/base/FormDialog.vue';
import TextField from '../../components/base/TextField.vue';
import { useBookForm } from './use-book';

/** Writes one line in the book. */
const { initial, request } = defineProps<{
  title: string;
  label: string;
  initial: string;
  limit: number;
  placeholder?: string;
  request: (text: string) => BookRequest;
}>();
const emit = defineEmits<{ close: [] }>();

const { t } = useI18n();
const { error, send } = useBookForm();
const text = ref(initial);

async function save(): Promise<void> {
  if (await send(request(text.value))) emit('close');
}
</script>

<template>
  <FormDialog :title="title" @save="save" @close="emit('close')">
    <TextField
      v-model="text"
      autofocus
      :label="label"
      :placeholder="placeholder"
      :hint="t('common.nameLimit', { limit })"
      :error="error"
      maxlength="1000"
      @input="error = null"
    />
  </FormDialog>
</template>
