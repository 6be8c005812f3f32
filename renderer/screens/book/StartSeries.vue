<script setup lang="ts">
import { Flag } from '@lucide/vue';
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { MAX_TITLE_LENGTH } from '../../../shared/protocol';
import { SERIES_LAPSES_AFTER_DAYS } from '../../../shared/protocol/book';
import BaseButton from '../../components/base/BaseButton.vue';
import TextField from '../../components/base/TextField.vue';
import { useBookForm } from './use-book';

/** The holiday that is on or next, by month. */
const HOLIDAYS = [
  { untilMonth: 4, name: 'easter' },
  { untilMonth: 8, name: 'summer' },
  { untilMonth: 10, name: 'autumn' },
];

const { t } = useI18n();
const { error, send } = useBookForm();
const name = ref('');
const today = new Date();
const holiday = HOLIDAYS.find(({ untilMonth }) => today.getMonth() < untilMonth)?.name ?? 'christmas';
</script>

<template>
  <form class="stack" @submit.prevent="send({ type: 'start-series', name })">
    <p>{{ t('holiday.series.about', { days: SERIES_LAPSES_AFTER_DAYS }) }}</p>
    <TextField
      v-model="name"
      :label="t('holiday.series.name')"
      :placeholder="t(`holiday.series.example.${holiday}`, { year: today.getFullYear() })"
      :hint="t('common.nameLimit', { limit: MAX_TITLE_LENGTH })"
      :error="error"
      maxlength="1000"
      @input="error = null"
    />
    <div>
      <BaseButton type="submit" variant="primary" :icon="Flag">{{ t('holiday.series.start') }}</BaseButton>
    </div>
  </form>
</template>
