<script setup lang="ts">
import { Ban, CircleQuestionMark } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { capitalised, suitName } from '../../components/cards/card-names';
import PlayingCard from '../../components/cards/PlayingCard.vue';
import SuitIcon from '../../components/cards/SuitIcon.vue';
import type { RoundFacts } from '../../round/round-facts';
import TrumpName from './TrumpName.vue';

const { facts } = defineProps<{ facts: RoundFacts }>();
const { t } = useI18n();

const name = computed(() => {
  const { trump } = facts;
  if (trump === 'drawn') return t('table.turnACard');
  return trump ? capitalised(suitName(trump)) : t('cards.noTrump');
});
</script>

<template>
  <div class="trump-corner">
    <div>
      <p v-if="facts.trump" class="trump-corner-label">{{ t('table.trump') }}</p>
      <p class="tv-heading">{{ name }}</p>
      <p class="trump-corner-label">
        <template v-if="facts.next">{{ t('round.next') }} <TrumpName :trump="facts.next.trump" /></template>
        <template v-else>{{ t('round.last') }}</template>
      </p>
    </div>
    <PlayingCard v-if="facts.turned" class="trump-corner-card" :card="facts.turned" data-dealt="99" />
    <CircleQuestionMark v-else-if="facts.trump === 'drawn'" class="trump-corner-sign" aria-hidden="true" />
    <SuitIcon v-else-if="facts.trump" class="trump-corner-sign" :suit="facts.trump" disc decorative />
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
