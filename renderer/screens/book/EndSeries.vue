<script setup lang="ts">
import { Crown, FlagOff } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { leadersOfSeries } from '../../../shared/book/series';
import type { Series } from '../../../shared/protocol/holiday';
import BaseButton from '../../components/base/BaseButton.vue';
import ConfirmDialog from '../../components/base/ConfirmDialog.vue';
import { isolate } from '../../components/base/names';
import { useBookForm } from './use-book';

const { series } = defineProps<{ series: Series }>();

const { t } = useI18n();
const { error, send } = useBookForm();
const isAsking = ref(false);
const hasLeader = computed(() => leadersOfSeries(series).length > 0);

async function end(): Promise<void> {
  isAsking.value = false;
  await send({ type: 'end-series' });
}
</script>

<template>
  <div class="cluster">
    <BaseButton v-if="hasLeader" :icon="Crown" @click="isAsking = true">{{
      t('holiday.series.end')
    }}</BaseButton>
    <template v-else>
      <p role="status">{{ t('holiday.series.begun') }}</p>
      <BaseButton variant="quiet" :icon="FlagOff" @click="isAsking = true">{{
        t('holiday.series.endAction')
      }}</BaseButton>
    </template>
    <p v-if="error" class="problem-text" role="alert">{{ error }}</p>
    <ConfirmDialog
      v-if="isAsking"
      :title="t('holiday.series.endQuestion')"
      :action="t('holiday.series.endAction')"
      @confirm="end"
      @close="isAsking = false"
    >
      {{ t(`holiday.series.${hasLeader ? 'endText' : 'endEmpty'}`, { name: isolate(series.name) }) }}
    </ConfirmDialog>
  </div>
</template>
