<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import type { RoundPlan } from '../../shared/engine';
import { trumpName } from '../components/cards/card-names';
import SuitIcon from '../components/cards/SuitIcon.vue';

/** Every round as a small card, with its hand size and trump. */
defineProps<{ plan: readonly RoundPlan[] }>();
const { t } = useI18n();

function describe({ cards, trump }: RoundPlan, index: number): string {
  return t('picker.round', {
    round: index + 1,
    cards: t('common.cards', cards),
    trump: trump === 'drawn' ? t('round.drawnTrump') : trumpName(trump),
  });
}
</script>

<template>
  <ol class="round-ladder plain-list" :aria-label="t('rules.topics.rounds')">
    <li v-for="(round, index) in plan" :key="index">
      <span role="img" :aria-label="describe(round, index)" :title="describe(round, index)">
        <b>{{ round.cards }}</b>
        <span v-if="round.trump === 'drawn'">?</span>
        <SuitIcon v-else-if="round.trump" :suit="round.trump" decorative />
        <span v-else>–</span>
      </span>
    </li>
  </ol>
</template>

<style scoped>
.round-ladder {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(1.5em, 10% - 3px), 1fr));
  gap: 5px 3px;
  max-width: 26em;
  font-size: var(--text-s);
}

[role='img'] {
  display: grid;
  grid-template-rows: 1.25em 1.25em;
  place-items: center;
  padding-block: 2px;
  border: 1px solid #c9bfa5;
  border-radius: 5px;
  background: #fffefb;
  color: var(--ink);
  line-height: 1;
}
</style>
