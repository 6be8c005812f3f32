<script setup lang="ts">
import { Ban, CircleQuestionMark } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Card, RoundPlan } from '../../../shared/engine';
import { capitalised, useCardNames } from '../../components/cards/card-names';
import PlayingCard from '../../components/cards/PlayingCard.vue';
import SuitIcon from '../../components/cards/SuitIcon.vue';
import TrumpName from './TrumpName.vue';

const { trump } = defineProps<{
  trump: RoundPlan['trump'];
  turned: Card | null;
  next: RoundPlan | undefined;
}>();
const { t } = useI18n();
const { suitName } = useCardNames();

const name = computed(() => {
  if (trump === 'drawn') return t('table.turnACard');
  return trump ? capitalised(suitName(trump)) : t('cards.noTrump');
});
</script>

<template>
  <div class="trump-corner">
    <div>
      <p v-if="trump" class="trump-corner-label">{{ t('table.trump') }}</p>
      <p class="tv-heading">{{ name }}</p>
      <p class="trump-corner-label">
        <template v-if="next">{{ t('table.next') }} <TrumpName :trump="next.trump" /></template>
        <template v-else>{{ t('table.lastRound') }}</template>
      </p>
    </div>
    <PlayingCard v-if="turned" class="trump-corner-card" :card="turned" />
    <CircleQuestionMark v-else-if="trump === 'drawn'" class="trump-corner-sign" aria-hidden="true" />
    <SuitIcon v-else-if="trump" class="trump-corner-sign" :suit="trump" disc decorative />
    <Ban v-else class="trump-corner-sign" aria-hidden="true" />
  </div>
</template>

<style>
.trump-corner {
  position: absolute;
  top: 0;
  right: 0;
  display: flex;
  gap: 0.7em;
  align-items: flex-start;
  text-align: right;
  white-space: nowrap;
}

.trump-corner-label {
  color: var(--text-soft);
}

.trump-corner-card {
  width: 4.1em;
}

.trump-corner .trump-corner-sign {
  width: 4.1em;
  height: 4.1em;
}

.trump-corner .trump-corner-sign.lucide {
  width: 2.9em;
  height: 2.9em;
  color: var(--edge);
  stroke-width: 1.6;
}
</style>
