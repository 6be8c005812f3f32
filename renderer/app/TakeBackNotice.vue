<script setup lang="ts">
import { refAutoReset } from '@vueuse/core';
import { Undo2 } from '@lucide/vue';
import type { Card } from '../../shared/engine';
import type { Snapshot } from '../../shared/protocol';
import PlayingCard from '../components/cards/PlayingCard.vue';
import { takenBackSentence } from '../round/taken-back';
import { useTableEvents } from '../round/use-table-events';

/** Shows who took what back, on every screen. The announcer says it. */
const { snapshot } = defineProps<{ snapshot: Snapshot }>();

/** It outlasts the card that is played instead, for those who look up late. */
const SHOWN_MS = 4500;

const shown = refAutoReset<{ text: string; card: Card } | null>(null, SHOWN_MS);

useTableEvents(
  () => snapshot,
  (events, after) => {
    const event = events.find((each) => each.type === 'take-back');
    if (event) shown.value = { text: takenBackSentence(after, event), card: event.card };
  },
);
</script>

<template>
  <p v-if="shown" class="take-back-notice paper" aria-hidden="true">
    <Undo2 />
    <span>{{ shown.text }}</span>
    <PlayingCard :card="shown.card" small decorative />
  </p>
</template>

<style scoped>
.take-back-notice {
  display: flex;
  gap: 0.6em;
  align-items: center;
  /* Between the corners, where the trump stands: the player needs it to choose again. */
  max-width: min(32em, 42vw);
  padding: 0.3em 0.5em 0.3em 0.8em;
  border-radius: 0.7em;
  background: var(--cream-shade);
  box-shadow: var(--shadow-card);
  font-size: max(var(--text-s), 3.4vmin);
  font-weight: 650;
  line-height: 1.2;
  overflow-wrap: anywhere;
}

/* Further down it would cover the trick, so it leaves only the trump's sign clear. */
@media (max-aspect-ratio: 9/10) {
  .take-back-notice {
    max-width: 32em;
    margin-left: 2.9rem;
  }
}

.lucide {
  flex: none;
  width: 1.3em;
  height: 1.3em;
}

.playing-card {
  flex: none;
  width: 1.8em;
}
</style>
