<script setup lang="ts">
import { Hourglass } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../shared/protocol';
import BaseButton from '../components/base/BaseButton.vue';
import { isolate } from '../components/base/names';
import { useWhoSaysYes } from '../seats/who-says-yes';
import { useTableStore } from '../stores/table';
import NoticeBar from './NoticeBar.vue';

/** Shown while this device waits for a yes to one more seat. */
const { snapshot } = defineProps<{ snapshot: Snapshot }>();

const { t } = useI18n();
const table = useTableStore();
const whoSaysYes = useWhoSaysYes();
const text = computed(() => {
  const wanted = (snapshot.seats ?? snapshot.players).find(({ id }) => id === table.asking?.player);
  return wanted ? t('sharing.asking.seat', { name: isolate(wanted.name) }) : t('sharing.asking.latecomer');
});
</script>

<template>
  <NoticeBar :icon="Hourglass" :text="text" :detail="whoSaysYes">
    <BaseButton @click="table.cancelAsking">{{ t('common.cancel') }}</BaseButton>
  </NoticeBar>
</template>
