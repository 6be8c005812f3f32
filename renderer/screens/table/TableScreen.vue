<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import { roundOf, waitMs, type Snapshot } from '../../../shared/protocol';
import { useBack } from '../../components/base/back-button';
import { useElapsed } from '../../components/base/timing';
import PadDisplay from './PadDisplay.vue';
import FinaleStage from './FinaleStage.vue';
import JoinStage from './JoinStage.vue';
import LobbyStage from './LobbyStage.vue';
import PauseNotice from './PauseNotice.vue';
import { usePosture } from './posture';
import RoundStage from './RoundStage.vue';
import SheetPages from './SheetPages.vue';
import StandingsStage from './StandingsStage.vue';
import TableButtons, { type DisplayPage } from './TableButtons.vue';
import { useRemote } from './use-remote';

const { snapshot } = defineProps<{ snapshot: Snapshot }>();

/** The part of the hold between rounds that shows the hits and misses. The standings get the rest. */
const SCORE_SHARE = 0.3;

const pages = useTemplateRef('pages');

const stage = computed(() => snapshot.table.stage);
const round = computed(() => roundOf(snapshot));
const opened = ref<DisplayPage | null>(null);
watch(stage, () => (opened.value = null));
useBack(
  () => opened.value !== null,
  () => (opened.value = null),
);
// Nobody sits by the TV to close a page, so it gives way to the reveal.
watch(
  () => snapshot.hold === 'count',
  (isCounting) => isCounting && (opened.value = null),
);

const { posture, liesFlat } = usePosture(() => stage.value !== 'lobby' && !opened.value);

// After the last round the standings would give away what the podium is about to show.
const showsStandings = useElapsed(() =>
  snapshot.hold === 'round' && !snapshot.game?.finished
    ? SCORE_SHARE * waitMs('round', snapshot.table.pace)
    : null,
);

useRemote(useTemplateRef('screen'), {
  turnPage(step) {
    pages.value?.turn(step);
    return opened.value === 'sheet';
  },
  back: () => (opened.value = null),
});
</script>

<template>
  <main ref="screen" class="table-screen" :class="`is-${posture}`">
    <div v-if="posture === 'wide' && stage === 'playing'" class="runner" />
    <div class="table-screen-stage">
      <div class="table-screen-page">
        <SheetPages v-if="opened === 'sheet'" ref="pages" :snapshot="snapshot" />
        <JoinStage v-else-if="opened === 'qr'" :table="snapshot.table" />
        <LobbyStage v-else-if="stage === 'lobby'" :snapshot="snapshot" />
        <FinaleStage v-else-if="stage === 'finished'" :snapshot="snapshot" :is-flat="posture === 'flat'" />
        <StandingsStage v-else-if="showsStandings" :snapshot="snapshot" :is-flat="posture === 'flat'" />
        <PadDisplay v-else-if="snapshot.pad" :snapshot="snapshot" :posture="posture" />
        <RoundStage v-else-if="round" :round="round" :snapshot="snapshot" :posture="posture" />
      </div>
      <PauseNotice
        v-if="snapshot.table.paused && !opened"
        :reason="snapshot.table.paused"
        :may-resume="snapshot.you.manages || snapshot.you.player !== null"
      />
      <TableButtons
        v-model:opened="opened"
        v-model:lies-flat="liesFlat"
        :is-in-lobby="stage === 'lobby'"
        :class="{
          'is-in-corner': posture === 'wide' && stage === 'playing' && !opened && !snapshot.table.paused,
        }"
      />
    </div>
  </main>
</template>

<style src="./table-screen.css"></style>
