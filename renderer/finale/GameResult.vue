<script setup lang="ts">
import { ImageDown, Menu, NotebookText } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { calledYou, type Snapshot } from '../../shared/protocol';
import BaseButton from '../components/base/BaseButton.vue';
import LookBack from '../components/sheet/LookBack.vue';
import RaceChart from '../components/sheet/RaceChart.vue';
import { sheetOfSnapshot } from '../components/sheet/table-sheet';
import UnbalancedNote from '../components/sheet/UnbalancedNote.vue';
import { usePanelsStore } from '../stores/panels';
import HolidayLeaves from './holiday/HolidayLeaves.vue';
import AwardList from './AwardList.vue';
import PlayAgain from './PlayAgain.vue';
import ResultPodium from './ResultPodium.vue';
import WinnerHeading from './WinnerHeading.vue';

const { snapshot } = defineProps<{ snapshot: Snapshot }>();
const { t } = useI18n();
const panels = usePanelsStore();

const table = computed(() => sheetOfSnapshot(snapshot));
/** The viewer's column, unless its result is that of someone who had the seat before. */
const own = computed(() => {
  const player = calledYou(snapshot);
  return player === null || snapshot.result?.takenOver.includes(player) ? null : player;
});
const ownResult = computed(() => {
  const { rows, places } = table.value.sheet;
  const [player, { result }] = [own.value, snapshot];
  if (player === null || result?.withoutResult.includes(player)) return null;
  const cells = rows.flatMap((row, round) =>
    result?.othersRounds[player]?.includes(round) ? [] : (row.cells[player] ?? []),
  );
  const hits = cells.filter(({ hit }) => hit).length;
  return t('result.own', { place: places[player], hits, rounds: cells.length }, cells.length);
});
</script>

<template>
  <main class="result-screen">
    <div class="result-screen-head">
      <WinnerHeading class="warm" :result="snapshot.result" :players="table.players" :you="own" />
      <BaseButton
        variant="quiet"
        :icon="Menu"
        :label="t('common.panels.menu')"
        @click="panels.open('menu')"
      />
      <p v-if="ownResult">{{ ownResult }}</p>
      <p v-if="table.flagged.length > 0"><UnbalancedNote :rounds="table.flagged" /></p>
    </div>
    <ResultPodium
      :sheet="table.sheet"
      :players="table.players"
      :result="snapshot.result"
      :pace="snapshot.table.pace"
    />
    <div class="result-screen-actions">
      <div class="cluster"><PlayAgain :snapshot="snapshot" /></div>
      <div class="cluster">
        <BaseButton :icon="NotebookText" @click="panels.open('sheet')">{{
          t('common.panels.sheet')
        }}</BaseButton>
        <BaseButton v-if="snapshot.lastGame" :icon="ImageDown" @click="panels.open('result')">{{
          t('holiday.picture.open')
        }}</BaseButton>
        <LookBack :snapshot="snapshot" @open="panels.open" />
        <slot name="actions" />
      </div>
    </div>
    <HolidayLeaves v-if="snapshot.book" :snapshot="snapshot" />
    <AwardList v-if="table.sheet.rows.length > 0" :snapshot="snapshot" />
    <section v-if="table.sheet.rows.length > 0" class="result-screen-race paper leaf">
      <h2>{{ t('sheet.race') }}</h2>
      <RaceChart :sheet="table.sheet" :players="table.players" />
    </section>
  </main>
</template>

<style>
.result-screen {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-4) var(--space-6);
  align-content: center;
  max-width: 40rem;
  min-height: var(--window-height);
  margin-inline: auto;
  padding: 12px min(var(--space-5), 4vw) var(--space-5);
  overflow: hidden;
}

.result-screen-head {
  display: grid;
  grid-template-columns: var(--target) minmax(0, 1fr) var(--target);
  align-items: center;
  text-align: center;
}

.result-screen-head h1 {
  grid-column: 2;
  font-size: clamp(min(var(--text-xl), 9vw), 7vw, 2.75rem);
  overflow-wrap: anywhere;
}

.result-screen-head .name-in-text {
  display: inline;
  white-space: normal;
}

.result-screen-head p {
  grid-column: 1 / -1;
  color: var(--text-soft);
}

.result-screen .result-podium {
  --podium-name: 1.1em;
  --podium-name-width: 6em;

  font-size: var(--text-s);
}

/* Three steps share the width, however large the text is. */
.result-screen .podium-steps {
  font-size: min(1em, 4.7vw);
}

.result-screen .podium-others {
  font-size: var(--text-name);
}

/* A name that is still too long is shortened. The padding keeps the ring of an Å. */
.result-screen .podium-player bdi {
  margin-top: -0.15em;
  padding-top: 0.15em;
  overflow: hidden;
  overflow-wrap: normal;
  text-overflow: ellipsis;
}

.result-screen .podium-others li {
  flex: 0 0 100%;
  max-width: 24em;
}

.result-screen .podium-others b {
  margin-left: auto;
}

.result-screen-actions {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-3);
}

.result-screen-actions .cluster > * {
  flex: 1 1 auto;
}

.result-screen-race h2 {
  margin-bottom: var(--space-2);
  font-size: var(--text-l);
}

.result-screen-race .race-chart {
  font-size: clamp(min(0.8125rem, 5vw), 1.5vw, 1rem);
}

@media (min-width: 60em) {
  .result-screen {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: center;
    max-width: 76rem;
  }

  .result-screen-head,
  .result-screen .holiday-leaves,
  .result-screen-actions,
  .result-screen .award-list,
  .result-screen .result-podium:nth-last-child(2) {
    grid-column: 1 / -1;
  }

  .result-screen-race {
    grid-area: 2 / 2;
  }

  .result-screen .result-podium {
    font-size: var(--text-l);
  }

  .result-screen-actions {
    justify-self: center;
    width: min(44rem, 100%);
    margin-top: var(--space-4);
  }
}
</style>
