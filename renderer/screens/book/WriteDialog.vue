<script setup lang="ts">
import { ref, useId } from 'vue';
import { useI18n } from 'vue-i18n';
import type { BookRequest } from '../../../shared/protocol/book';
import BaseButton from '../../components/base/BaseButton.vue';
import BaseDialog from '../../components/base/BaseDialog.vue';
import TextField from '../../components/base/TextField.vue';
import { useBookForm } from './use-book-form';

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
const form = useId();
const text = ref(initial);

async function save(): Promise<void> {
  if (await send(request(text.value))) emit('close');
}
</script>

<template>
  <BaseDialog :title="title" size="small" @close="emit('close')">
    <form :id="form" @submit.prevent="save">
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
    </form>
    <template #actions>
      <BaseButton @click="emit('close')">{{ t('common.cancel') }}</BaseButton>
      <BaseButton type="submit" variant="primary" :form="form">{{ t('common.save') }}</BaseButton>
    </template>
  </BaseDialog>
</template>
