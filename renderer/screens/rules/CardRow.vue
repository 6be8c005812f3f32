<script setup lang="ts">
import type { Card } from '../../../shared/engine';
import PlayingCard from '../../components/cards/PlayingCard.vue';

export interface ShownCard {
  readonly card: Card | null;
  readonly note?: string;
  readonly look?: 'lifted' | 'dimmed';
}

defineProps<{ cards: readonly ShownCard[] }>();
</script>

<template>
  <div class="card-row">
    <div v-for="({ card, note, look }, index) in cards" :key="index" :class="look">
      <PlayingCard :card="card" :small="cards.length > 5" class="card" />
      <span v-if="note">{{ note }}</span>
    </div>
  </div>
</template>

<style scoped>
.card-row {
  display: flex;
  gap: 6px;
  justify-content: center;
  width: 100%;
  padding-top: 8px;
  font-size: var(--text-xs);
  font-weight: 650;
  line-height: 1.2;
  text-align: center;
  overflow-wrap: anywhere;
}

.card-row > div {
  flex: 0 1 4.4rem;
  min-width: 0;
}

.card {
  display: block;
  width: 100%;
  margin-bottom: 4px;
  border-radius: 8% / 6%;
  box-shadow: var(--shadow-card);
}

.lifted .card {
  box-shadow:
    0 0 0 3px var(--good),
    var(--shadow-card);
  transform: translateY(-8px);
}

.dimmed .card {
  opacity: 0.5;
}
</style>
