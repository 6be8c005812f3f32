<script setup lang="ts">
import { Ban, CircleQuestionMark } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import type { Rules } from '../../../shared/engine';
import { trumpName } from '../../components/cards/card-names';
import PlayingCard from '../../components/cards/PlayingCard.vue';
import SuitIcon from '../../components/cards/SuitIcon.vue';
import type { RoundFacts } from '../../round/round-facts';
import type { Speech } from '../../round/SpeechBubble.vue';
import TrumpName from './TrumpName.vue';

/** The line above the table: the round, trump, and the sum of the bids. */
defineProps<{
  facts: RoundFacts;
  /** The order of the four twos, where they lie face up. */
  markers?: Rules['trumpOrder'];
  /** The middle of the table tells the sum first. */
  hidesSum: boolean;
  /** Takes the place of all but trump. */
  speech: Speech | null;
}>();
const { t } = useI18n();
</script>

<template>
  <div class="round-header">
    <h1 :class="{ 'visually-hidden': speech }">
      {{ t('round.title', { round: facts.number, rounds: facts.rounds }) }}
    </h1>
    <div class="round-trump">
      <ol v-if="markers" class="trump-markers plain-list" :aria-label="t('table.markers')">
        <li
          v-for="suit in markers.filter((each) => each !== null)"
          :key="suit"
          :class="{ 'is-trump': suit === facts.trump }"
        >
          <PlayingCard :card="`2${suit}`" small :trump="suit === facts.trump" />
        </li>
      </ol>
      <PlayingCard v-else-if="facts.turned" :card="facts.turned" small :trump="facts.trump !== null" />
      <CircleQuestionMark v-else-if="facts.trump === 'drawn'" aria-hidden="true" />
      <SuitIcon v-else-if="facts.trump" :suit="facts.trump" disc decorative />
      <Ban v-else aria-hidden="true" />
      <p class="warm">{{ facts.trump === 'drawn' ? t('table.turnACard') : trumpName(facts.trump) }}</p>
    </div>
    <p v-if="speech" class="round-speech" :data-kind="speech.kind">{{ speech.text }}</p>
    <p v-else-if="facts.bids?.areAllIn && !hidesSum" class="round-sum">
      {{ t('round.sum.on', { sum: facts.bids.sum, cards: facts.cards }) }}
    </p>
    <p v-else-if="facts.next" class="round-sum">
      {{ t('round.next') }} <TrumpName :trump="facts.next.trump" />
    </p>
    <p v-else class="round-sum">{{ t('round.last') }}</p>
  </div>
</template>

<style>
.round-header {
  /* Above the spotlight's shade. */
  z-index: 1;
  display: grid;
  flex: none;
  grid-template: 'round trump sum' 2.1em / 1fr auto 1fr;
  column-gap: 0.6em;
  align-items: center;
  white-space: nowrap;
}

.round-header h1,
.round-sum {
  grid-area: round;
  color: #d9e7e0;
  font-size: 1.1em;
  font-weight: 500;
}

.round-sum,
.round-speech {
  grid-area: sum;
  justify-self: end;
}

.round-trump {
  display: flex;
  grid-area: trump;
  gap: 0.5em;
  align-items: center;
  justify-content: center;
}

.round-trump p {
  font-size: 1.55em;
}

.round-trump > .suit-icon {
  font-size: 2.1em;
}

.round-trump > .lucide {
  color: var(--edge);
  font-size: 1.5em;
}

.round-trump .playing-card {
  width: 1.6em;
}

.trump-markers {
  display: flex;
  gap: 0.15em;
  align-items: center;
}

.trump-markers li:not(.is-trump) {
  font-size: 0.75em;
}

.round-speech {
  padding: 0.1em 0.6em;
  border-radius: 0.6em;
  background: var(--cream);
  color: var(--ink);
  font-size: 0.85em;
  font-weight: 650;
  line-height: 1.1;
  white-space: normal;
  overflow-wrap: anywhere;
}

.is-flat .round-header {
  grid-template-columns: auto auto 1fr;
  grid-template-areas: 'trump round sum';
  column-gap: 1.2em;
  font-size: 0.85em;
}

.round-header.is-across {
  transform: rotate(180deg);
}

.is-upright .round-header {
  grid-template: 'trump trump' 2.6em 'round sum' 2.4em / 1fr auto;
}

.is-upright .round-speech {
  grid-column: 1 / -1;
  justify-self: center;
  font-size: 1em;
}
</style>
