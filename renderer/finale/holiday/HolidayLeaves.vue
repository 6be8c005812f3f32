<script setup lang="ts">
import { computed } from 'vue';
import type { Snapshot } from '../../../shared/protocol';
import { boardsOf, championIn } from './holiday-words';
import HonourCard from './HonourCard.vue';
import RecordNews from './RecordNews.vue';
import StandingsBoard from './StandingsBoard.vue';
import { useHoliday } from './use-holiday';

/** The book's news on a phone or a laptop, between games. It takes no space when there is none. */
const { snapshot } = defineProps<{ snapshot: Snapshot }>();

const holiday = useHoliday(() => snapshot);
const boards = computed(() => boardsOf(holiday.value));
const champion = computed(() => championIn(holiday.value));
</script>

<template>
  <div v-if="holiday && holiday.records.length + boards.length > 0" class="holiday-leaves">
    <HonourCard v-if="champion" :honour="champion" />
    <RecordNews v-if="holiday.records.length > 0" class="paper leaf" :records="holiday.records" />
    <StandingsBoard v-for="board in boards" :key="board.kind" class="paper leaf" :board="board" />
  </div>
</template>

<style>
.holiday-leaves {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 21rem), 1fr));
  gap: var(--space-4);
}
</style>
