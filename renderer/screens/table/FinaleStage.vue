<script setup lang="ts">
import { ChartLine, Trophy } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { paceFactor, type Snapshot } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import RaceChart from '../../components/sheet/RaceChart.vue';
import { sheetOf } from '../../components/sheet/sheet-of';
import UnbalancedNote from '../../components/sheet/UnbalancedNote.vue';
import PlayAgain from '../../finale/PlayAgain.vue';
import ResultPodium from '../../finale/ResultPodium.vue';
import WinnerHeading from '../../finale/WinnerHeading.vue';
import HolidayPage from './HolidayPage.vue';
import { useElapsed } from './use-elapsed';
import { useHolidayPages } from './use-holiday-pages';

const { snapshot } = defineProps<{ snapshot: Snapshot }>();

const PODIUM_MS = 12_000;

const { t } = useI18n();
const table = computed(() => sheetOf(snapshot));
const hasRace = computed(() => table.value.sheet.rows.length > 0);

/** The chart follows the podium by itself, since nobody may have a remote at hand. */
const podiumWasSeen = useElapsed(() => PODIUM_MS * paceFactor(snapshot.table.pace) || null);
const choseRace = ref<boolean | null>(null);
const showsRace = computed(() => hasRace.value && (choseRace.value ?? podiumWasSeen.value));
const holiday = useHolidayPages(
  () => snapshot,
  PODIUM_MS,
  () => 2 * PODIUM_MS,
);
const chosen = ref<string | null>(null);
const holidayPage = computed(() =>
  holiday.pages.value.find(({ page }) => page === (chosen.value ?? holiday.due.value)),
);

function turn(): void {
  chosen.value = 'result';
  choseRace.value = !showsRace.value;
}
</script>

<template>
  <div class="tv-page finale-stage" :class="{ 'is-crowded': table.players.length > 5 }">
    <WinnerHeading
      :class="{ 'visually-hidden': holidayPage }"
      class="tv-title"
      :sheet="table.sheet"
      :players="table.players"
    />
    <UnbalancedNote :rounds="table.flagged" />
    <HolidayPage v-if="holidayPage" :board="holidayPage.board" :records="holidayPage.records" />
    <div v-else-if="showsRace" class="finale-stage-race paper">
      <RaceChart
        :sheet="table.sheet"
        :players="table.players"
        :label-size="table.players.length > 10 ? 1 : 1.4"
      />
    </div>
    <ResultPodium v-else :sheet="table.sheet" :players="table.players" :pace="snapshot.table.pace" />
    <div class="tv-buttons">
      <PlayAgain :snapshot="snapshot" />
      <BaseButton v-if="hasRace" :icon="showsRace ? Trophy : ChartLine" @click="turn">
        {{ showsRace ? t('result.podium') : t('sheet.race') }}
      </BaseButton>
      <BaseButton
        v-for="{ page, icon, label } in holiday.pages.value"
        :key="page"
        :icon="icon"
        :label="label"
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

.finale-stage .result-podium,
.finale-stage-race {
  flex: 1;
  min-height: 0;
}

.finale-stage.is-crowded .podium-others,
.finale-stage.is-crowded .is-shared .podium-players,
.finale-stage.is-crowded .race-chart {
  font-size: 0.72em;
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

@media (max-aspect-ratio: 9/10) {
  .finale-stage {
    gap: 1.5em;
    justify-content: center;
  }

  .finale-stage .result-podium,
  .finale-stage-race {
    flex: 0 1 28em;
  }

  .finale-stage .race-chart {
    font-size: 0.72em;
  }
}
</style>
