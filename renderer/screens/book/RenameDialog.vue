<script setup lang="ts">
import { ref, useId } from 'vue';
import { useI18n } from 'vue-i18n';
import { MAX_TITLE_LENGTH } from '../../../shared/protocol';
import type { ListedGame } from '../../../shared/protocol/book';
import BaseButton from '../../components/base/BaseButton.vue';
import BaseDialog from '../../components/base/BaseDialog.vue';
import TextField from '../../components/base/TextField.vue';
import { askBook } from './ask-book';
import { useBookStore } from './book-store';
import { dateText, failureText } from './wording';

const { game } = defineProps<{ game: ListedGame }>();
const emit = defineEmits<{ close: [] }>();

const { t } = useI18n();
const book = useBookStore();
const form = useId();
const title = ref(game.title);
const error = ref<string | null>(null);

async function rename(): Promise<void> {
  const answer = await askBook({ type: 'rename', game: game.id, title: title.value });
  if (!answer.ok) return void (error.value = failureText(answer));
  book.refresh();
  emit('close');
}
</script>

<template>
  <BaseDialog :title="t('book.rename')" size="small" @close="emit('close')">
    <form :id="form" @submit.prevent="rename">
      <TextField
        v-model="title"
        autofocus
        :label="t('book.title')"
        :placeholder="dateText(game.startedAt)"
        :hint="t('common.nameLimit', { limit: MAX_TITLE_LENGTH })"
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
