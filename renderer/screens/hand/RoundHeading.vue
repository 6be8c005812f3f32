<script setup lang="ts">
import { Ban } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import type { RoundView } from '../../../shared/engine';
import { cardName, trumpName } from '../../components/cards/card-names';
import PlayingCard from '../../components/cards/PlayingCard.vue';
import SuitIcon from '../../components/cards/SuitIcon.vue';
import type { RoundFacts } from '../../round/round-facts';
import { trumpWord } from '../../round/wording';

/** Trump, and under it the round and either the bids' sum or the next trump. */
defineProps<{ facts: RoundFacts<RoundView>; isPlaying: boolean; title?: string }>();

const { t } = useI18n();
</script>

<template>
  <div class="round-heading" :data-trump="facts.trump ?? 'none'">
    <PlayingCard
      v-if="facts.turned"
      class="trump-sign"
      :card="facts.turned"
      small
      :aria-label="t('events.turned', { card: cardName(facts.turned) })"
    />
    <SuitIcon v-else-if="facts.trump" class="trump-sign" :suit="facts.trump" disc decorative />
    <Ban v-else class="trump-sign" aria-hidden="true" />
    <div>
      <p class="trump-name">{{ trumpName(facts.trump) }}</p>
      <div class="round-facts">
        <h1 :class="{ 'is-optional': isPlaying }">
          {{
            title ??
            t(isPlaying ? 'hand.header.round' : 'round.title', { round: facts.number, rounds: facts.rounds })
          }}
        </h1>
        <p v-if="isPlaying && facts.bids">
          {{ t('round.sum.on', { sum: facts.bids.sum, cards: facts.cards }) }}
        </p>
        <p v-else-if="!title" class="is-optional">
          {{ facts.next ? `${t('round.next')} ${trumpWord(facts.next.trump)}` : t('round.last') }}
        </p>
      </div>
    </div>
  </div>
</template>

<style>
.round-heading {
  display: flex;
  flex: 1;
  gap: 0.45em;
  align-items: center;
  min-width: 0;
  line-height: 1.12;
}

.round-heading .trump-sign {
  flex: none;
  width: min(2.25em, 11vw);
  height: auto;
}

.round-heading .trump-sign.playing-card {
  width: 1.9em;
}

.round-heading .lucide {
  padding: 0.15em;
  color: var(--text-soft);
}

.trump-name {
  font-weight: 700;
  letter-spacing: -0.02em;
}

.round-facts {
  display: flex;
  flex-wrap: wrap;
  column-gap: 0.8em;
  margin-top: 0.15em;
  color: var(--text-soft);
  font-size: 0.78em;
}

.round-facts h1 {
  font: inherit;
  letter-spacing: 0;
}

/* With enlarged text, a small phone keeps these for screen readers only. */
.is-cramped .round-facts .is-optional {
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
}

/* So does the smallest phone, once there is a third button beside them. */
@media (max-width: 359px) {
  .has-previous .round-facts .is-optional {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
  }
}

/* "Only my cards" shows the trump in large below. */
.is-simple .round-heading :is(.trump-sign, .trump-name) {
  display: none;
}
</style>
