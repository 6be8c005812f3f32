<script setup lang="ts">
import { Lightbulb } from '@lucide/vue';
import { computed, ref, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Card, Choice } from '../../shared/engine';
import { cardName } from '../components/cards/card-names';
import { SMALL_CARD } from '../components/cards/face';
import PlayingCard from '../components/cards/PlayingCard.vue';
import { heightForCards, layOutCards } from './card-layout';
import type { HandSlot } from './hand-slots';
import { useRoom } from './use-room';

const props = defineProps<{
  slots: readonly HandSlot[];
  choice: Choice | null;
  lifted: number | null;
  isSent: boolean;
  suggested: Card | null;
}>();
const emit = defineEmits<{ press: [index: number, card: Element | null] }>();

const { t } = useI18n();
const room = useRoom(useTemplateRef('ruler'));
const lastFocused = ref(0);

/** The same test as HandRound's styles, which then give the hand a column of its own. */
const isSideways = computed(() => room.value.windowHeight <= 500 && room.value.windowWidth >= 540);

const layout = computed(() => {
  const { width, windowHeight, rem } = room.value;
  const height = heightForCards(props.slots.length, width, windowHeight, isSideways.value);
  // Enlarged text enlarges the cards too.
  return layOutCards(props.slots.length, width, height * Math.max(1, rem / 20));
});

const cards = computed(() =>
  props.slots.flatMap(({ card, isHeld }, index) => {
    const { choice } = props;
    const place = layout.value.places[index];
    if (!isHeld || !place) return [];
    const isOption = choice?.kind === 'card' && card !== null && choice.options.includes(card);
    return {
      card,
      index,
      label: card ? cardName(card) : t('hand.foreheadCard'),
      isPlayable: isOption || choice?.kind === 'forehead-card',
      isDimmed: choice?.kind === 'card' && !isOption,
      style: { left: `${place.left}px`, top: `${place.top}px`, transform: `rotate(${place.degrees}deg)` },
    };
  }),
);

/** The hand is one stop for Tab, and the arrows move within it. */
const tabStop = computed(
  () => (cards.value.find(({ index }) => index === lastFocused.value) ?? cards.value[0])?.index,
);

function press(index: number, { currentTarget }: Event): void {
  emit(
    'press',
    index,
    currentTarget instanceof Element ? currentTarget.querySelector('.playing-card') : null,
  );
}
</script>

<template>
  <div
    class="hand-cards"
    role="group"
    :aria-label="t('hand.yourCards')"
    :style="{
      minHeight: `${layout.height}px`,
      '--card': `${layout.cardWidth}px`,
      '--lift': `${layout.lift}px`,
    }"
    data-overlaps
  >
    <div ref="ruler" class="ruler" />
    <button
      v-for="{ card, index, label, isPlayable, isDimmed, style } in cards"
      :key="card ?? 'forehead'"
      type="button"
      :class="{ 'is-dimmed': isDimmed, 'is-sent': isSent }"
      :style="style"
      data-repeats="card"
      :data-slot="index"
      :tabindex="index === tabStop ? 0 : -1"
      :aria-label="label"
      :aria-pressed="index === lifted"
      :aria-disabled="!isPlayable"
      @focus="lastFocused = index"
      @click="press(index, $event)"
    >
      <span class="held">
        <PlayingCard :card="card" :small="layout.cardWidth < SMALL_CARD" decorative />
        <Lightbulb v-if="card && card === suggested" class="suggested" aria-hidden="true" />
      </span>
    </button>
    <slot />
  </div>
</template>

<style scoped>
.hand-cards {
  position: relative;
  display: grid;
  align-items: center;
}

.ruler {
  position: absolute;
  width: 100%;
  height: 1rem;
}

button {
  position: absolute;
  width: var(--card);
  outline: none;
}

/* Only the picture moves, so the place to tap stays under the finger. */
.held {
  position: relative;
  display: block;
  border-radius: 8% / 5.7%;
  transition: transform var(--quick) var(--ease);
}

.playing-card {
  pointer-events: none;
}

.is-dimmed .held::after {
  position: absolute;
  inset: 0;
  border-radius: inherit;
  background: rgb(11 40 33 / 52%);
  content: '';
}

.is-dimmed .held {
  transform: translateY(3px);
}

[aria-pressed='true'] .held {
  box-shadow:
    0 0 0 4px var(--brass),
    0 6px 16px 4px rgb(0 0 0 / 45%);
  transform: translateY(calc(-1 * var(--lift) + 3px));
}

[aria-pressed='true'].is-sent .held {
  transform: translateY(calc(-2 * var(--lift)));
}

button:focus-visible .held {
  outline: var(--card-focus) solid var(--focus);
  outline-offset: 4px;
}

button:focus-visible[aria-pressed='false'] .held {
  box-shadow: 0 0 0 calc(var(--card-focus) * 1.4) var(--felt-deep);
}

.suggested {
  position: absolute;
  top: -12px;
  left: 28%;
  width: 26px;
  height: 26px;
  padding: 4px;
  border-radius: 50%;
  background: #8fd3ff;
  box-shadow: var(--shadow-card);
  color: var(--ink);
}

@media (hover: hover) {
  [aria-disabled='false'][aria-pressed='false']:hover .held {
    transform: translateY(-5px);
  }
}
</style>
