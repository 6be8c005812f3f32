<script setup lang="ts">
import { Trophy } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import HolidayLeaves from '../../finale/holiday/HolidayLeaves.vue';
import { hasStandings } from '../../stores/panel-available';
import { usePanelsStore } from '../../stores/panels';

defineProps<{ snapshot: Snapshot }>();

const { t } = useI18n();
const panels = usePanelsStore();
</script>

<template>
  <BaseButton v-if="snapshot.you.isHost" :icon="Trophy" @click="panels.open('holiday')">
    {{ snapshot.book?.hasSeries ? t('common.panels.holiday') : t('holiday.series.invite') }}
  </BaseButton>
  <HolidayLeaves v-if="hasStandings(snapshot)" :snapshot="snapshot" />
</template>
