<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { sum } from '../../../shared/engine';
import type { AnyRound } from '../../round/events';
import { bidBalance } from '../../round/wording';

const { round } = defineProps<{ round: AnyRound; rounds: number }>();
const { t } = useI18n();

const bidsAreIn = computed(() => round.phase !== 'bidding' && round.phase !== 'counting');
</script>

<template>
  <div class="round-corner">
    <h1 class="tv-heading">{{ t('table.round', { round: round.index + 1, rounds }) }}</h1>
    <p>
      <b>{{ t('sheet.cards', round.cards) }}</b>
      <span v-if="bidsAreIn" class="round-corner-sum">
        · {{ t('table.bidInAll', { sum: sum(round.bids) }) }}</span
      >
    </p>
    <p v-if="bidsAreIn" class="round-corner-balance">
      {{ t(`table.balance.${bidBalance(round)}`, { n: Math.abs(sum(round.bids) - round.cards) }) }}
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
