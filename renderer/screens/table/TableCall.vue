<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { at, isForeheadRound, type AnyRound } from '../../../shared/engine';
import { COUNT_BEATS, type Snapshot } from '../../../shared/protocol';
import NameInText from '../../components/NameInText.vue';
import { bidSum } from '../../round/bids';
import type { TableView } from '../../round/table-view';

/** What is called out in the middle of the table while no cards lie there. */
const { snapshot, round, view } = defineProps<{
  snapshot: Snapshot;
  round: AnyRound;
  view: TableView;
  beat: number;
}>();
const { t } = useI18n();

const nameOf = (player: number): string => at(snapshot.players, player).name;
const isForehead = computed(() => isForeheadRound(snapshot.table.rules, round.cards));
const bidsIn = computed(() => view.seats.filter(({ bid }) => bid).length);
const hits = computed(() => view.seats.filter(({ score }) => score?.hit).length);
const bids = computed(() => bidSum(round));
</script>

<template>
  <p v-if="view.scene === 'count'" class="call-count">
    <span v-for="each in COUNT_BEATS" :key="each" :data-beat="each" :class="{ 'is-said': each <= beat }">
      {{ t(`round.count.${each}`) }}
    </span>
  </p>

  <template v-else-if="view.scene === 'bidding'">
    <p class="call-title">
      <NameInText v-if="round.turn !== null" text="table.bidsNow" :name="nameOf(round.turn)" />
      <template v-else>{{ t(isForehead ? 'table.foreheadRound' : 'table.placeBids') }}</template>
    </p>
    <p v-if="isForehead" class="call-note">{{ t('table.foreheadHint') }}</p>
    <p class="call-line">
      {{
        round.turn === null
          ? t('table.bidsIn', { n: bidsIn, players: view.seats.length })
          : t('round.sum.soFar', { sum: bids.sum, cards: round.cards })
      }}
    </p>
    <p v-if="round.leader !== null" class="call-note">
      <NameInText text="round.leads" :name="nameOf(round.leader)" />
    </p>
  </template>

  <template v-else-if="view.scene === 'score'">
    <p class="call-title">{{ t('table.roundOver') }}</p>
    <p class="call-line">{{ t('table.hits', hits) }}</p>
  </template>

  <template v-else>
    <div class="call-sum" data-sum :data-balance="bids.balance">
      <p>
        <b>{{ bids.sum }}</b>
        {{ t('table.bidOn', round.cards) }}
      </p>
      <p class="call-verdict">
        {{ t(`round.balance.${bids.balance}`, { n: bids.off }) }}
      </p>
    </div>
    <p v-if="view.scene === 'change' && round.turn !== null" class="call-line is-urgent">
      <NameInText text="table.mustChange" :name="nameOf(round.turn)" />
    </p>
    <p v-else-if="view.scene === 'play' && round.leader !== null" class="call-line">
      <NameInText text="round.leads" :name="nameOf(round.leader)" />
    </p>
  </template>
</template>

<style>
.call-title {
  font-size: 1.9em;
  font-weight: 780;
  letter-spacing: -0.025em;
}

.call-line {
  font-size: 1.25em;
  font-weight: 600;
}

.call-line.is-urgent {
  color: #f3c768;
}

.call-note {
  color: #d3e3db;
}

.call-count {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.25em;
  justify-content: center;
  font-size: 3.3em;
  font-weight: 850;
  line-height: 1;
  letter-spacing: -0.04em;
}

.call-count span:not(.is-said) {
  visibility: hidden;
}

.call-sum {
  display: grid;
  gap: 0.2em;
  justify-items: center;
  font-size: 1.2em;
  font-weight: 600;
}

.call-sum b {
  font-size: 2.9em;
  font-weight: 850;
  line-height: 0.95;
  letter-spacing: -0.03em;
}

.call-verdict {
  padding: 0.15em 0.7em;
  border-radius: 1em;
  background: var(--cream);
  color: var(--ink);
  font-weight: 750;
}

[data-balance='even'] > .call-verdict {
  background: var(--card-red);
  color: #fff;
}
</style>
