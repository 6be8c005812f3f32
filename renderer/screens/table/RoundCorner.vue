<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import type { RoundFacts } from '../../round/round-facts';

defineProps<{ facts: RoundFacts }>();
const { t } = useI18n();
</script>

<template>
  <div class="round-corner">
    <h1 class="tv-heading">{{ t('round.title', { round: facts.number, rounds: facts.rounds }) }}</h1>
    <p>
      <b>{{ t('common.cards', facts.cards) }}</b>
      <span v-if="facts.bids?.areAllIn" data-sum> · {{ t('table.bidInAll', { sum: facts.bids.sum }) }}</span>
    </p>
    <p v-if="facts.bids?.areAllIn" class="round-corner-balance" data-sum>
      {{ t(`round.balance.${facts.bids.balance}`, { n: facts.bids.off }) }}
    </p>
  </div>
</template>

<style>
.round-corner {
  position: absolute;
  top: 0;
  left: 0;
  display: grid;
  gap: 0.15em;
  justify-items: start;
  white-space: nowrap;
}

.round-corner-balance {
  margin-top: 0.1em;
  padding: 0.08em 0.45em;
  border-radius: 0.45em;
  background: var(--tint-strong);
  font-weight: 620;
  letter-spacing: -0.03em;
}

.round-corner h1 {
  font-size: 1.3em;
}
</style>
