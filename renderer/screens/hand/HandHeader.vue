<script setup lang="ts">
import { Ban, Flag, History, Menu, NotebookText } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import type { RoundView } from '../../../shared/engine';
import { isolate } from '../../components/base/names';
import { capitalised, cardName, suitName } from '../../components/cards/card-names';
import PlayingCard from '../../components/cards/PlayingCard.vue';
import SuitIcon from '../../components/cards/SuitIcon.vue';
import type { RoundFacts } from '../../round/round-facts';
import { trumpWord } from '../../round/wording';

/** The slot takes the place of the buttons. */
defineProps<{ facts: RoundFacts<RoundView>; title?: string }>();
const emit = defineEmits<{ open: [what: 'previous' | 'sheet' | 'menu'] }>();

const { t } = useI18n();

const BUTTONS = [
  { name: 'previous', icon: History },
  { name: 'sheet', icon: NotebookText },
  { name: 'menu', icon: Menu },
] as const;
</script>

<template>
  <div class="hand-header">
    <div class="trump" :data-trump="facts.trump ?? 'none'">
      <PlayingCard
        v-if="facts.turned"
        :card="facts.turned"
        small
        :aria-label="t('events.turned', { card: cardName(facts.turned) })"
      />
      <SuitIcon v-else-if="facts.trump" :suit="facts.trump" disc decorative />
      <Ban v-else aria-hidden="true" />
      <p>
        <b>{{
          facts.trump
            ? capitalised(t('hand.header.trump', { suit: suitName(facts.trump) }))
            : t('cards.noTrump')
        }}</b>
        <span>{{ facts.next ? `${t('round.next')} ${trumpWord(facts.next.trump)}` : t('round.last') }}</span>
      </p>
    </div>
    <div class="facts">
      <div class="round">
        <h1>{{ title ?? t('round.title', { round: facts.number, rounds: facts.rounds }) }}</h1>
        <span v-if="!title">· {{ t('common.cards', facts.cards) }}</span>
      </div>
      <p v-if="facts.bids?.areAllIn">{{ t(`round.balance.${facts.bids.balance}`, { n: facts.bids.off }) }}</p>
      <p v-else-if="facts.bids">{{ t('round.sum.soFar', { sum: facts.bids.sum, cards: facts.cards }) }}</p>
      <p v-else-if="facts.leader">
        <Flag aria-hidden="true" />
        {{ facts.leader.isYou ? t('round.youLead') : t('round.leads', { name: isolate(facts.leader.name) }) }}
      </p>
    </div>
    <div class="buttons">
      <slot>
        <button
          v-for="{ name, icon } in BUTTONS"
          :key="name"
          type="button"
          :aria-label="t(`hand.header.${name}.label`)"
          @click="emit('open', name)"
        >
          <component :is="icon" aria-hidden="true" />
          <span>{{ t(`hand.header.${name}.caption`) }}</span>
        </button>
      </slot>
    </div>
  </div>
</template>

<style scoped>
.hand-header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  font-size: 0.8125rem;
  line-height: 1.2;
}

.trump {
  display: flex;
  flex: 1 1 8em;
  gap: 0.45em;
  align-items: center;
}

.trump > svg {
  width: 2.5em;
  height: auto;
}

.trump > .lucide {
  padding: 0.2em;
  color: var(--text-soft);
}

.trump b {
  display: block;
  font-size: 1.12em;
}

.trump span,
.facts {
  color: var(--text-soft);
}

.facts {
  display: flex;
  flex-wrap: wrap;
  gap: 0 1em;
  justify-content: space-between;
  order: 1;
  width: 100%;
  padding-top: 2px;
}

.round {
  display: flex;
  flex-wrap: wrap;
  column-gap: 0.3em;
}

h1 {
  font: inherit;
  letter-spacing: 0;
}

.facts p {
  color: var(--text);
  font-weight: 620;
  overflow-wrap: anywhere;
}

.facts svg {
  width: 0.85em;
  height: 0.85em;
  fill: currentcolor;
  vertical-align: -0.08em;
}

.buttons {
  display: flex;
  flex-wrap: wrap;
}

button {
  display: grid;
  place-content: center;
  justify-items: center;
  min-width: var(--target);
  min-height: var(--target);
  padding: 0 0.2em;
  border-radius: var(--radius-s);
  font-size: 0.85em;
}

button svg {
  width: 1.9em;
  height: 1.9em;
}

@media (hover: hover) {
  button:hover {
    background: var(--tint);
  }
}

/* The smallest phone on its side has room for the icons alone. */
@media (min-width: 540px) and (max-width: 640px) and (max-height: 500px) {
  button span {
    display: none;
  }

  .trump {
    font-size: 0.9em;
  }

  .trump > svg {
    width: 1.8em;
  }
}

@media (min-width: 380px) and (min-height: 640px) {
  .hand-header {
    font-size: 0.9375rem;
  }

  .buttons {
    gap: 0.35em;
  }
}

@media (min-width: 720px) and (min-height: 501px) {
  .hand-header {
    font-size: max(1.0625rem, min(2.1vh, 1.9vw));
  }

  .trump,
  .buttons {
    flex: 1 1 12em;
  }

  .facts {
    flex-direction: column;
    align-items: center;
    order: 0;
    width: auto;
  }

  .buttons {
    gap: 0.6em;
    justify-content: flex-end;
  }

  button {
    padding: 0.2em 0.5em;
  }
}

/* "Only my cards" shows the trump in large below, so the round takes its place. */
.is-simple .trump {
  display: none;
}

.is-simple .facts {
  flex: 1 1 8em;
  flex-direction: column;
  align-items: flex-start;
  order: 0;
  width: auto;
}

/* With large text, a phone's header keeps to its two lines and leaves the room to the cards. */
@media (max-width: 719px), (max-height: 500px) {
  .large-text .hand-header {
    font-size: 0.8125rem;
  }

  .large-text .trump span,
  .large-text .round span,
  .large-text button span {
    display: none;
  }
}
</style>
