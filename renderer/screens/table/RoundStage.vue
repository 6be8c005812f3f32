<script setup lang="ts">
import { computed } from 'vue';
import { usesMarkers, type AnyRound } from '../../../shared/engine';
import type { Snapshot } from '../../../shared/protocol';
import { roundFacts } from '../../round/round-facts';
import RoundTable from '../../round/RoundTable.vue';
import { steady } from '../../round/steady';
import { tableView, type TableView } from '../../round/table-view';
import { useBeat } from '../../round/use-beat';
import { useNudgeStore } from '../../stores/nudge';
import ComeBackCode from './ComeBackCode.vue';
import type { Posture } from './posture';
import RoundHeader from './RoundHeader.vue';
import { useSpeech } from './use-speech';

/** The round at the table, dealt or on the pad. */
const { snapshot, round, posture } = defineProps<{ snapshot: Snapshot; round: AnyRound; posture: Posture }>();

const nudge = useNudgeStore();
const beat = useBeat(() => snapshot);
const view = computed<TableView>((before) => tableView(snapshot, round, before));
const facts = steady(() => roundFacts(snapshot, round));
const speech = useSpeech(() => snapshot, view);
const markers = computed(() => {
  const { rules } = snapshot.table;
  return usesMarkers(rules, view.value.seats.length) ? rules.trumpOrder : undefined;
});
const away = steady(() =>
  view.value.seats.flatMap(({ info }) => (info.away && !info.standIn ? info.name : [])),
);
/** The middle of the table gives the sum at the reveal, and on a pad all through the round, since no cards lie there. */
const hidesSum = computed(() => view.value.scene === 'reveal' || view.value.isPad === true);
/** Where there is no space for a bubble, the header says it. */
const line = computed(() => (posture === 'wide' ? null : speech.value));
</script>

<template>
  <div class="round-stage">
    <RoundHeader
      :class="{ 'is-across': posture === 'flat' }"
      :facts="facts"
      :markers="markers"
      :hides-sum="hidesSum"
      :speech="line"
      :aria-hidden="posture === 'flat' || undefined"
    />
    <RoundTable
      :kind="posture === 'flat' ? 'flat' : 'display'"
      :view="view"
      :beat="beat"
      :nudges="nudge.isDue"
      :speech="posture === 'wide' ? speech : null"
    />
    <ComeBackCode
      v-if="away.length > 0"
      :names="away"
      :address="snapshot.table.joinUrl"
      :class="{ 'is-narrow': view.seats.length > 5 }"
    />
    <RoundHeader
      v-if="posture === 'flat'"
      :facts="facts"
      :markers="markers"
      :hides-sum="hidesSum"
      :speech="line"
    />
  </div>
</template>

<style>
.round-stage {
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
  gap: 0.3em;
}

/* A notice above the table takes its space from the cards, and the words keep their size. */
.is-wide .round-stage {
  font-size: min(100vw / 48, var(--full-height) / 27);
}

.round-stage > .round-table {
  flex: 1;
}
</style>
