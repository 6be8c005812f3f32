<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../../shared/protocol';
import { boardsOf, championIn } from '../../finale/holiday/holiday-words';
import HonourCard from '../../finale/holiday/HonourCard.vue';
import StandingsBoard from '../../finale/holiday/StandingsBoard.vue';
import { useHoliday } from '../../finale/holiday/use-holiday';
import EmptyNote from './EmptyNote.vue';
import EndSeries from './EndSeries.vue';
import StartSeries from './StartSeries.vue';

const { snapshot } = defineProps<{ snapshot: Snapshot }>();

const { t } = useI18n();
const holiday = useHoliday(() => snapshot);
const boards = computed(() => boardsOf(holiday.value, 1));
const champion = computed(() => championIn(holiday.value));

// The button that crowns is at the foot of the panel.
watch(useTemplateRef<HTMLElement>('crowned'), (card) => card?.scrollIntoView({ block: 'nearest' }));
</script>

<template>
  <EmptyNote v-if="!holiday" :text="t('common.loading')" />
  <div v-else class="holiday-panel stack">
    <div v-if="champion" ref="crowned"><HonourCard :honour="champion" /></div>
    <StandingsBoard v-for="board in boards" :key="board.kind" :board="board" />
    <template v-if="snapshot.you.isHost">
      <EndSeries v-if="holiday.series?.isOpen" :series="holiday.series" />
      <StartSeries v-else />
    </template>
    <EmptyNote v-else-if="boards.length === 0" :text="t('holiday.nothingYet')" />
  </div>
</template>

<style scoped>
.holiday-panel {
  gap: var(--space-5);
}
</style>
