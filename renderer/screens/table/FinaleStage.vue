<script setup lang="ts">
import { Award, ChartLine, Trophy } from '@lucide/vue';
import { computed, ref, watch, type Ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { paceFactor, type Snapshot } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import { useElapsed } from '../../components/base/timing';
import RaceChart from '../../components/sheet/RaceChart.vue';
import { sheetOfSnapshot } from '../../components/sheet/table-sheet';
import UnbalancedNote from '../../components/sheet/UnbalancedNote.vue';
import AwardList from '../../finale/AwardList.vue';
import PlayAgain from '../../finale/PlayAgain.vue';
import ResultPodium from '../../finale/ResultPodium.vue';
import WinnerHeading from '../../finale/WinnerHeading.vue';
import BothSides from './BothSides.vue';
import HolidayPage from './HolidayPage.vue';
import { useHolidayPages } from './use-holiday-pages';

const { snapshot } = defineProps<{ snapshot: Snapshot; isFlat: boolean }>();

const PODIUM_MS = 10_000;
/** Between one award and the next. */
const AWARD_MS = 2000;
/** After the last award, when there are standings to show. */
const AWARDS_STAY_MS = 10_000;

const { t } = useI18n();
const table = computed(() => sheetOfSnapshot(snapshot));
const hasRace = computed(() => table.value.sheet.rows.length > 0);

const awardsEndMs = (): number => PODIUM_MS + AWARDS_STAY_MS + snapshot.players.length * AWARD_MS;
const holiday = useHolidayPages(() => snapshot, PODIUM_MS, awardsEndMs);

const pages = computed(() => [
  { page: 'podium', icon: Trophy, label: t('result.podium') },
  { page: 'awards', icon: Award, label: t('story.awards') },
  { page: 'race', icon: ChartLine, label: t('sheet.race') },
  ...holiday.pages.value,
]);

/** The pages turn by themselves, since nobody may have a remote at hand. */
const after = (ms: () => number): Readonly<Ref<boolean>> =>
  useElapsed(() => ms() * paceFactor(snapshot.table.pace) || null);
const podiumWasSeen = after(() => PODIUM_MS + holiday.delayMs.value);
const awardsWereSeen = after(() => 2 * (PODIUM_MS + snapshot.players.length * AWARD_MS));
const chosen = ref<string | null>(null);
// The room looks up when a champion is crowned, whichever page was turned to.
watch(holiday.due, (due) => due === 'champion' && (chosen.value = null));
const shown = computed(() => {
  if (!hasRace.value) return 'podium';
  return (
    chosen.value ??
    holiday.due.value ??
    (awardsWereSeen.value ? 'race' : podiumWasSeen.value ? 'awards' : 'podium')
  );
});
const holidayPage = computed(() => holiday.pages.value.find(({ page }) => page === shown.value));
</script>

<template>
  <div
    class="tv-page finale-stage"
    :class="{ 'is-crowded': table.players.length > 5, 'is-packed': table.players.length > 9 }"
  >
    <BothSides :is-flat="isFlat && shown === 'podium'">
      <WinnerHeading
        :class="{ 'visually-hidden': holidayPage }"
        class="tv-title warm"
        :result="snapshot.result"
        :players="table.players"
      />
      <UnbalancedNote :rounds="table.flagged" />
      <HolidayPage
        v-if="holidayPage"
        :champion="holidayPage.champion"
        :board="holidayPage.board"
        :records="holidayPage.records"
      />
      <AwardList
        v-else-if="shown === 'awards'"
        :snapshot="snapshot"
        :step-ms="chosen ? AWARD_MS / 10 : AWARD_MS"
      />
      <div v-else-if="shown === 'race'" class="finale-stage-race paper">
        <RaceChart
          :sheet="table.sheet"
          :players="table.players"
          :label-size="table.players.length > 10 ? 1 : 1.4"
        />
      </div>
      <ResultPodium
        v-else
        :sheet="table.sheet"
        :players="table.players"
        :result="snapshot.result"
        :pace="snapshot.table.pace"
      />
    </BothSides>
    <div class="tv-buttons">
      <PlayAgain :snapshot="snapshot" />
      <BaseButton
        v-for="{ page, icon, label } in hasRace ? pages : []"
        :key="page"
        :icon="icon"
        :label="label"
        :aria-pressed="page === shown"
        @click="chosen = page"
      />
    </div>
  </div>
</template>

<style>
.finale-stage .tv-title,
.finale-stage .unbalanced-note {
  text-align: center;
}

.finale-stage .tv-buttons {
  flex-wrap: wrap;
  justify-content: center;
}

.finale-stage .seat-changes {
  flex: 1 0 100%;
  order: -1;
}

.is-wide .finale-stage:not(.is-crowded) [data-place='1'] {
  --podium-face: 2.7em;
}

.finale-stage.is-crowded {
  --podium-face: 1.5em;
}

.finale-stage .result-podium,
.finale-stage-race {
  flex: 1;
  min-height: 0;
}

.finale-stage.is-crowded .podium-others,
.finale-stage.is-crowded .has-many .podium-players,
.finale-stage.is-crowded .race-chart {
  font-size: 0.72em;
}

.finale-stage .tv-buttons .base-button.is-icon[aria-pressed='true'] {
  box-shadow: inset 0 0 0 0.12em var(--cream);
}

.finale-stage .award-list {
  --medal-size: 3.4em;

  display: flex;
  flex: 1;
  flex-wrap: wrap;
  place-content: center;
  min-height: 0;
}

.finale-stage .award-list li {
  width: 19.5em;
}

.finale-stage .award-words bdi {
  font-size: 1.2em;
}

.finale-stage.is-crowded .award-list {
  font-size: 0.68em;
}

.finale-stage.is-packed .award-list {
  font-size: 0.48em;
}

.finale-stage-race {
  padding: 0.6em 0.8em;
  border-radius: 0.5em;
  box-shadow: 0 0.4em 1.2em rgb(0 0 0 / 45%);
}

.finale-stage .race-chart {
  --race-small: 1em;

  height: 100%;
}

.is-upright .finale-stage {
  gap: 1.5em;
  justify-content: center;
}

.is-upright .finale-stage .result-podium,
.is-upright .finale-stage-race {
  flex: 0 1 28em;
}

.is-upright .finale-stage .award-list {
  flex: none;
}

.is-upright .finale-stage.is-crowded .award-list {
  font-size: 0.6em;
}

.is-upright .finale-stage.is-packed .award-list {
  font-size: 0.5em;
}

.is-upright .finale-stage .race-chart {
  font-size: 0.72em;
}
</style>
