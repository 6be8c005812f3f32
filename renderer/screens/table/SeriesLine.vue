<script setup lang="ts">
import { Crown } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../../shared/protocol';
import { isolate, namesText } from '../../components/base/names';
import { seriesHonour } from '../../finale/holiday/holiday-words';
import { useHoliday } from '../../finale/holiday/use-holiday';

/** What is at stake, on the display's lobby. */
const { snapshot } = defineProps<{ snapshot: Snapshot }>();

const { t } = useI18n();
const holiday = useHoliday(() => snapshot);
const text = computed(() => {
  const series = holiday.value?.series;
  if (!series) return '';
  const honour = seriesHonour(series);
  if (!honour) return t('holiday.series.named', { name: isolate(series.name) });
  return `${honour.title}: ${namesText(honour.holders)}`;
});
</script>

<template>
  <p v-if="text" class="series-line">
    <Crown aria-hidden="true" /> <bdi>{{ text }}</bdi>
  </p>
</template>

<style>
.series-line {
  display: flex;
  gap: 0.4em;
  align-items: center;
  font-weight: 650;
}
</style>
