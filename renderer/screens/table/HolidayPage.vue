<script setup lang="ts">
import type { Holiday } from '../../../shared/protocol/holiday';
import { type Board, type Honour } from '../../finale/holiday/holiday-words';
import HonourCard from '../../finale/holiday/HonourCard.vue';
import RecordNews from '../../finale/holiday/RecordNews.vue';
import StandingsBoard from '../../finale/holiday/StandingsBoard.vue';

/** A page of the finale: a champion, a board of standings, or else the records that fell. */
defineProps<{ champion?: Honour; board?: Board; records: Holiday['records'] }>();

const ROOMY_ROWS = 5;
const MOST_ROWS = 10;
</script>

<template>
  <div class="holiday-page">
    <HonourCard v-if="champion" :honour="champion" />
    <StandingsBoard
      v-else-if="board"
      :class="{ 'is-long': board.rows.length > ROOMY_ROWS }"
      :board="board"
      :most="MOST_ROWS"
    />
    <RecordNews v-else :class="{ 'is-long': records.length > 2 }" :records="records" />
  </div>
</template>

<style>
.holiday-page {
  --board-small: 1em;

  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  min-height: 0;
}

.holiday-page .honour-card {
  font-size: 1.3em;
}

.holiday-page .record-news {
  --mark-size: 3.6em;

  justify-self: center;
  font-size: 1.3em;
}

.holiday-page .record-news h2 {
  justify-content: center;
  font-size: 1.8em;
}

.holiday-page .record-news.is-long,
.holiday-page .record-news.is-long ul {
  --mark-size: 2.5em;

  font-size: 1em;
}

.holiday-page .standings-board {
  --mark-size: 1.35em;

  grid-template-columns: minmax(0, 2.3fr) minmax(0, 1fr);
  gap: 0.3em 1.6em;
  align-items: center;
  font-size: 1em;
}

.holiday-page .standings-board-head {
  grid-column: 1 / -1;
}

.holiday-page .standings-board h2 {
  font-size: 1.5em;
}

.holiday-page .standings-board tbody {
  font-size: 1.4em;
}

.holiday-page .standings-board.is-long tbody {
  font-size: 1em;
}

.holiday-page .is-long th,
.holiday-page .is-long td {
  padding-block: 0.04em;
}

.holiday-page .standings-board bdi {
  white-space: normal;
}

.is-upright .holiday-page {
  flex: none;
}

.is-upright .holiday-page .standings-board {
  grid-template-columns: minmax(0, 1fr);
}
</style>
