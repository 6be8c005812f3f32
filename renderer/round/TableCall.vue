<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { range, sum } from '../../shared/engine';
import { isolate } from '../components/base/names';
import PlayingCard from '../components/cards/PlayingCard.vue';
import { isDisplay, type TableKind } from './table-layout';
import type { TableView } from './table-view';

/** What is called out in the middle of the table while no cards lie there. */
const { view, kind } = defineProps<{ view: TableView; kind: TableKind; beat: number }>();
const { t } = useI18n();

const MOST_IN_FAN = 10;

const bids = computed(() => view.seats.flatMap(({ bid }) => bid?.bid ?? []));
const isForehead = computed(() => view.seats.some(({ wearsCard }) => wearsCard));
const fan = computed(() => (kind === 'display' ? Math.min(view.cards, MOST_IN_FAN) : 0));
const title = computed(() => {
  const cards = t('common.cards', view.cards);
  if (isForehead.value) return t('round.call.forehead');
  return view.isPad && view.seats.every(({ bid }) => !bid) ? t('round.call.deal', { cards }) : cards;
});

const dealer = computed(() => isolate(view.seats.find(({ deals }) => deals)?.info.name ?? ''));
const whoLeads = computed(() => {
  const leader = view.seats.find(({ willLead }) => willLead);
  if (!leader) return null;
  return leader.player === view.calledYou
    ? t('round.youLead')
    : t('round.leads', { name: isolate(leader.info.name) });
});
</script>

<template>
  <div v-if="!view.seats.some(({ laid }) => laid)" class="table-call">
    <div v-for="side in kind === 'flat' ? 2 : 1" :key="side" :aria-hidden="side > 1 || undefined">
      <p v-if="view.scene === 'count'" :key="beat" class="call-count warm" :data-beat="beat">
        {{ t(`round.count.${beat || 1}`) }}
      </p>
      <p v-else-if="view.scene === 'score'" class="call-hits warm">
        {{ t('round.call.hits', view.seats.filter(({ score }) => score?.hit).length) }}
      </p>
      <p v-else-if="bids.length > 0" class="call-sum" :class="{ 'is-even': view.scene === 'change' }">
        <b>{{ sum(bids) }}</b> {{ t('round.call.bidOn', { cards: view.cards }) }}
      </p>
      <template v-else>
        <div v-if="fan > 0" class="call-fan">
          <PlayingCard
            v-for="index in range(fan)"
            :key="index"
            :card="null"
            decorative
            :style="{ transform: `rotate(${(index - (fan - 1) / 2) * 8}deg)` }"
          />
        </div>
        <p v-if="isDisplay(kind)" class="call-title warm">{{ title }}</p>
        <p v-if="isDisplay(kind) && isForehead" class="call-note">{{ t('round.call.foreheadHint') }}</p>
        <p v-else-if="isDisplay(kind)" class="call-note">{{ t('round.deals', { name: dealer }) }}</p>
        <p v-if="whoLeads" class="call-note">{{ whoLeads }}</p>
      </template>
    </div>
  </div>
</template>

<style>
.table-call {
  position: absolute;
  display: flex;
  flex-direction: column-reverse;
  gap: 0.3em;
  justify-content: center;
  font-size: var(--unit);
  line-height: 1.15;
  text-align: center;
}

/* For those who sit across a tablet that lies flat. */
.table-call > [aria-hidden] {
  transform: rotate(180deg);
}

.is-flat .table-call {
  font-size: calc(var(--unit) * 0.8);
}

.call-fan {
  position: relative;
  height: 4.9em;
}

.call-fan .playing-card {
  position: absolute;
  top: 0;
  left: calc(50% - 1.4em);
  width: 2.8em;
  transform-origin: 50% 150%;
}

.call-title {
  font-size: 1.7em;
}

.call-note {
  margin-top: 0.2em;
  color: var(--text-soft);
  font-size: max(14px, 0.8em);
  overflow-wrap: anywhere;
}

.call-count {
  font-size: 2.1em;
  animation: call-pops calc(var(--pace) * 300ms) var(--ease);
}

.call-hits {
  font-size: 2em;
}

.call-sum {
  font-size: max(11px, 0.75em);
  font-weight: 550;
}

.call-sum b {
  display: block;
  font-size: 2.7em;
  font-weight: 850;
  line-height: 0.95;
  letter-spacing: -0.03em;
}

.call-sum.is-even b {
  color: var(--bad);
}

/* People read the fingers before they are told the sum. */
[data-scene='reveal'] .call-sum {
  animation: call-pops calc(var(--pace) * 400ms) var(--ease) calc(var(--pace) * 650ms) backwards;
}

@keyframes call-pops {
  from {
    opacity: 0;
    transform: scale(0.6);
  }
}
</style>
