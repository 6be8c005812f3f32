<script setup lang="ts">
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { MAX_TITLE_LENGTH } from '../../../shared/protocol';
import { FIRST_PAPER_YEAR } from '../../../shared/protocol/book';
import FormDialog from '../../components/base/FormDialog.vue';
import TextField from '../../components/base/TextField.vue';
import { parseYear } from './wording';
import { useBookForm } from './use-book';

const emit = defineEmits<{ close: [] }>();

const { t } = useI18n();
const { error, send } = useBookForm();
const typedYear = ref('');
const name = ref('');
const isYearWrong = ref(false);

async function save(): Promise<void> {
  const year = parseYear(typedYear.value, new Date().getFullYear());
  isYearWrong.value = year === null;
  if (year !== null && (await send({ type: 'add-winner', year, name: name.value }))) emit('close');
}
</script>

<template>
  <FormDialog :title="t('holiday.paper.add')" @save="save" @close="emit('close')">
    <p class="soft">{{ t('holiday.paper.about') }}</p>
    <TextField
      v-model="typedYear"
      autofocus
      inputmode="numeric"
      :label="t('holiday.paper.year')"
      :error="isYearWrong ? t('book.errors.bad-year', { first: FIRST_PAPER_YEAR }) : null"
      @input="isYearWrong = false"
    />
    <TextField
      v-model="name"
      :label="t('holiday.paper.name')"
      :hint="t('common.nameLimit', { limit: MAX_TITLE_LENGTH })"
      :error="error"
      maxlength="1000"
      @input="error = null"
    />
  </FormDialog>
</template>
