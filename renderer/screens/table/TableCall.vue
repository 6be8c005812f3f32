<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { at, isForeheadRound, sum } from '../../../shared/engine';
import { COUNT_BEATS, type Snapshot } from '../../../shared/protocol';
import type { AnyRound } from '../../round/events';
import { bidBalance } from '../../round/wording';
import NameInText from '../../components/NameInText.vue';
import type { Moment } from './seat-states';

/** What is called out in the middle of the table while no cards lie there. */
const { snapshot, round, moment } = defineProps<{
  snapshot: Snapshot;
  round: AnyRound;
  moment: Moment;
  beat: number;
}>();
const { t } = useI18n();

const nameOf = (player: number): string => at(snapshot.players, player).name;
const isForehead = computed(() => isForeheadRound(snapshot.table.rules, round.cards));
const bidders = computed(() => snapshot.pad?.seating.length ?? snapshot.players.length);
const bidsIn = computed(() => round.hasBid.filter(Boolean).length);
const hits = computed(() =>
  'taken' in round ? round.taken.filter((taken, seat) => taken === round.bids[seat]) : [],
);
</script>

<template>
  <p v-if="moment === 'count'" class="call-count">
    <span v-for="each in COUNT_BEATS" :key="each" :data-beat="each" :class="{ 'is-said': each <= beat }">
      {{ t(`table.count.${each}`) }}
    </span>
  </p>

  <template v-else-if="moment === 'bidding'">
    <p class="call-title">
      <NameInText v-if="round.turn !== null" text="table.bidsNow" :name="nameOf(round.turn)" />
      <template v-else>{{ t(isForehead ? 'table.foreheadRound' : 'table.placeBids') }}</template>
    </p>
    <p v-if="isForehead" class="call-note">{{ t('table.foreheadHint') }}</p>
    <p class="call-line">
      {{
        round.turn === null
          ? t('table.bidsIn', { n: bidsIn, players: bidders })
          : t('table.bidSoFar', { sum: sum(round.bids), cards: round.cards })
      }}
    </p>
    <p v-if="round.leader !== null" class="call-note">
      <NameInText text="table.leads" :name="nameOf(round.leader)" />
    </p>
  </template>

  <template v-else-if="moment === 'score'">
    <p class="call-title">{{ t('table.roundOver') }}</p>
    <p class="call-line">{{ t('table.hits', hits.length) }}</p>
  </template>

  <template v-else>
    <div class="call-sum" :data-balance="bidBalance(round)">
      <p>
        <b>{{ sum(round.bids) }}</b>
        {{ t('table.bidOn', round.cards) }}
      </p>
      <p class="call-verdict">
        {{ t(`table.balance.${bidBalance(round)}`, { n: Math.abs(sum(round.bids) - round.cards) }) }}
      </p>
    </div>
    <p v-if="moment === 'change' && round.turn !== null" class="call-line is-urgent">
      <NameInText text="table.mustChange" :name="nameOf(round.turn)" />
    </p>
    <p v-else-if="moment === 'play' && round.leader !== null" class="call-line">
      <NameInText text="table.leads" :name="nameOf(round.leader)" />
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
