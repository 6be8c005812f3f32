<script setup lang="ts">
import type { Card } from '../../../shared/engine';
import type { Hint } from '../../../shared/protocol/hint';
import PlayingCard from '../../components/cards/PlayingCard.vue';
import { markOf } from '../../round/hint-marks';
import HintMark from '../../round/HintMark.vue';

/** Cards of `--card-width` that overlap when short of room. One that is no longer `held` leaves a gap. */
defineProps<{ cards: readonly Card[]; held?: readonly Card[]; label: string; hint?: Hint }>();
</script>

<template>
  <div class="card-fan" role="group" :aria-label="label" data-overlaps>
    <span v-for="card in cards" :key="card">
      <PlayingCard v-if="!held || held.includes(card)" class="card" :card="card" small />
      <HintMark :mark="markOf(hint, card)" />
    </span>
  </div>
</template>

<style scoped>
.card-fan {
  --index-width: calc(var(--card-width) * 0.42);

  display: flex;
  flex-wrap: wrap;
  row-gap: var(--space-1);
  padding-right: calc(var(--card-width) - var(--index-width));
}

span {
  --hint-size: 20px;
  --hint-top: auto;
  --hint-left: 0;

  position: relative;
  flex: 1 0 var(--index-width);
  min-width: 0;
  max-width: calc(var(--card-width) + 4px);
  height: calc(var(--card-width) * 1.4);
}

.suggested {
  bottom: -6px;
}

.card {
  width: var(--card-width);
  max-width: none;
}
</style>
