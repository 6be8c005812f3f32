<script setup lang="ts">
import { computed } from 'vue';
import { usesMarkers, type AnyRound } from '../../../shared/engine';
import type { Snapshot } from '../../../shared/protocol';
import QrCode from '../../components/base/QrCode.vue';
import { roundFacts } from '../../round/round-facts';
import RoundTable from '../../round/RoundTable.vue';
import { tableView, type TableView } from '../../round/table-view';
import { useBeat } from '../../round/use-beat';
import { useNudgeStore } from '../../stores/nudge';
import BidReveal from './BidReveal.vue';
import RoundCorner from './RoundCorner.vue';
import TableCall from './TableCall.vue';
import TrumpCorner from './TrumpCorner.vue';
import TrumpMarkers from './TrumpMarkers.vue';
import TvCommentary from './TvCommentary.vue';

/** The round at the table, dealt or on the pad. The slot takes the place of what is called out. */
const { snapshot, round } = defineProps<{ snapshot: Snapshot; round: AnyRound }>();

const nudge = useNudgeStore();
const beat = useBeat(() => snapshot);
const view = computed<TableView>((before) => tableView(snapshot, round, before));
const facts = computed(() => roundFacts(snapshot, round));
const isRevealing = computed(() => view.value.scene === 'count' || view.value.scene === 'reveal');
</script>

<template>
  <RoundTable
    class="round-stage"
    :class="{ 'is-revealing': isRevealing }"
    size="large"
    :nudges="nudge.isDue"
    :view="view"
    :beat="beat"
  >
    <RoundCorner :facts="facts" />
    <QrCode
      v-if="view.seats.some(({ info }) => info.away)"
      class="round-stage-qr"
      :text="snapshot.table.joinUrl"
    />
    <TrumpMarkers
      v-if="usesMarkers(snapshot.table.rules, view.seats.length)"
      :order="snapshot.table.rules.trumpOrder"
      :trump="round.trump"
      :coming="snapshot.plan.slice(round.index + 1)"
    />
    <TrumpCorner :facts="facts" />
    <BidReveal v-if="isRevealing" :view="view">
      <TableCall :snapshot="snapshot" :round="round" :view="view" :beat="beat" />
    </BidReveal>
    <TvCommentary :snapshot="snapshot" of="play" :delay="450" />
    <template #middle>
      <slot
        ><TableCall v-if="!isRevealing" :snapshot="snapshot" :round="round" :view="view" :beat="beat"
      /></slot>
    </template>
  </RoundTable>
</template>

<style>
/* Everyone has leaned in to the middle. */
.round-stage.is-revealing .round-table-seats,
.round-stage.is-revealing .trump-markers {
  opacity: 0;
}

.round-stage-qr {
  position: absolute;
  top: 0;
  left: 10.1em;
  /* Above the veil of a pause, which may well be for the one who is away. */
  z-index: 7;
  width: 5.1em;
}

@media (max-aspect-ratio: 9/10) {
  .round-stage-qr {
    inset: auto auto 0 0;
  }
}
</style>
