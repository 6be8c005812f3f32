<script setup lang="ts">
import { Crown } from '@lucide/vue';
import { useResizeObserver } from '@vueuse/core';
import { computed, nextTick, ref, shallowRef, useId, useTemplateRef, watch, type CSSProperties } from 'vue';
import { useI18n } from 'vue-i18n';
import { suitOf, type Choice, type Suit } from '../../shared/engine';
import type { Pace } from '../../shared/protocol';
import type { Hint } from '../../shared/protocol/hint';
import { cardName } from '../components/cards/card-names';
import { SMALL_CARD } from '../components/cards/face';
import PlayingCard from '../components/cards/PlayingCard.vue';
import { useMotion } from '../components/motion';
import { CARD_RATIO, heightForCards, layOutCards, type CardLayout } from './card-layout';
import type { Box } from './card-throw';
import { cardIn, suitStarts, type HandSlot } from './hand-slots';
import { markOf } from './hint-marks';
import HintMark from './HintMark.vue';
import { useCardTouch, type Drag } from './use-card-touch';
import { useClosingUp } from './use-closing-up';
import { useBounds } from './use-bounds';

const props = defineProps<{
  slots: readonly HandSlot[];
  /** How many cards were dealt. The hand keeps their room all round, so that the table stands still. */
  dealt: number;
  trump: Suit | null;
  pace: Pace;
  choice: Choice | null;
  lifted: HandSlot | null;
  isSent: boolean;
  hint: Hint | null;
  /** Measures where a card may be let go to be played. */
  table: () => readonly Box[];
  /** The cards take all the height that the hand is given. */
  fills?: boolean;
}>();
const emit = defineEmits<{
  press: [slot: HandSlot];
  /** A drag begins, and ends in `throw` on the table or in `lower` elsewhere. */
  lift: [slot: HandSlot];
  throw: [slot: HandSlot];
  lower: [];
}>();

const SLIDE_MS = 260;

const { t } = useI18n();
const trumpId = useId();
const hand = useTemplateRef('hand');
const bounds = useBounds(useTemplateRef('ruler'));
const motion = useMotion(() => props.pace);
const lastFocused = ref<HandSlot | null>(null);
const buttonOf = (slot: HandSlot | null): HTMLElement | null | undefined =>
  hand.value?.querySelector<HTMLElement>(`[data-slot="${slot}"]`);

/** A card that was let go lies there until the host has answered. */
const dropped = shallowRef<Drag | null>(null);
const { drag, isTouched, onPointerDown, onClick } = useCardTouch({
  table: () => props.table(),
  tap: (slot) => emit('press', slot),
  grab: (slot) => emit('lift', slot),
  letGo(last, isOnTable) {
    if (last.slot !== props.lifted) return;
    dropped.value = last;
    if (isOnTable) emit('throw', last.slot);
    else emit('lower');
  },
});
/** A card that may not be lifted does not follow the finger. */
const carried = computed(() => (drag.value?.slot === props.lifted ? drag.value : dropped.value));
const isToPlay = computed(() => props.choice?.kind === 'card' || props.choice?.kind === 'forehead-card');
// Between the two taps that play a card, the finger is still over it.
const laid = useClosingUp(props, () => isTouched.value || (isToPlay.value && props.lifted !== null));

/** Where enlarged text makes the page scroll, a swipe over the cards must scroll it and play nothing. */
const pageScrolls = ref(false);
useResizeObserver(document.body, () => {
  pageScrolls.value = document.documentElement.scrollHeight > innerHeight + 1;
});

/** The same test as HandRound's styles, which then give the hand a column of its own. */
const isSideways = computed(() => bounds.value.windowHeight <= 500 && bounds.value.windowWidth >= 540);

const leastHeight = computed(() => {
  const { width, windowHeight, rem } = bounds.value;
  const height = heightForCards(props.dealt, width, windowHeight, isSideways.value);
  // Enlarged text enlarges the cards too.
  return layOutCards(props.dealt, width, height * Math.max(1, rem / 20)).height;
});

const layout = computed((): CardLayout => {
  const { width } = bounds.value;
  const height = Math.max(leastHeight.value, props.fills ? bounds.value.height : 0);
  const wishes = { suitStarts: suitStarts(laid.value), fills: props.fills };
  const fitted = layOutCards(laid.value.length, width, height, wishes);
  const above = (height - fitted.height) / 2;
  return { ...fitted, places: fitted.places.map((place) => ({ ...place, top: place.top + above })) };
});

const cards = computed(() =>
  laid.value.flatMap((slot, index) => {
    const { choice } = props;
    const place = layout.value.places[index];
    if (!props.slots.includes(slot) || !place) return [];
    const card = cardIn(slot);
    const isOption = choice?.kind === 'card' && card !== null && choice.options.includes(card);
    return {
      slot,
      card,
      place,
      width: layout.value.cardWidth,
      label: card ? cardName(card) : t('hand.foreheadCard'),
      isTrump: card !== null && suitOf(card) === props.trump,
      isPlayable: isOption || choice?.kind === 'forehead-card',
      isDimmed: choice?.kind === 'card' && !isOption,
    };
  }),
);
type Lying = (typeof cards.value)[number];

const moved = ({ offset }: Drag): string => `translate(${offset.x}px, ${offset.y}px)`;

function styleOf({ slot, place }: Lying): CSSProperties {
  const transform = carried.value?.slot === slot ? moved(carried.value) : `rotate(${place.degrees}deg)`;
  return { left: `${place.left}px`, top: `${place.top}px`, transform };
}

/** Each card slides from where it lay. Its place is known, so nothing is measured. */
function slide(after: readonly Lying[], before: readonly Lying[]): void {
  for (const { slot, place, width } of after) {
    const was = before.find((each) => each.slot === slot);
    if (!was) continue;
    const scale = was.width / width;
    const x = was.place.left - place.left + (was.width - width) / 2;
    const y = was.place.top - place.top + ((was.width - width) * CARD_RATIO) / 2;
    if (x === 0 && y === 0) continue;
    const transform = `translate(${x}px, ${y}px) scale(${scale}) rotate(${was.place.degrees}deg)`;
    motion.animate(buttonOf(slot), [{ transform }, {}], SLIDE_MS);
  }
}

watch([laid, cards], async ([order, after], [oldOrder, before]) => {
  if (order === oldOrder || order.length > oldOrder.length + 1) return;
  const focused = buttonOf(lastFocused.value);
  const hadFocus = focused === document.activeElement;
  await nextTick();
  slide(after, before);
  // A suit that changes its place is taken out of the page and put back.
  if (hadFocus && document.activeElement === document.body) focused?.focus({ preventScroll: true });
});

watch(
  [dropped, () => props.isSent],
  ([last, isSent]) => {
    if (!last || isSent) return;
    dropped.value = null;
    motion.animate(buttonOf(last.slot), [{ transform: moved(last) }, {}], SLIDE_MS);
  },
  { flush: 'post' },
);

/** The hand is one stop for Tab, and the arrows move within it. */
const tabStop = computed(
  () => (cards.value.find(({ slot }) => slot === lastFocused.value) ?? cards.value[0])?.slot,
);
</script>

<template>
  <div
    ref="hand"
    class="hand-cards"
    :class="{ fills, 'page-scrolls': pageScrolls, 'has-gap': laid.length > slots.length }"
    role="group"
    :aria-label="t('hand.yourCards')"
    :style="{
      minHeight: `${leastHeight}px`,
      '--card': `${layout.cardWidth}px`,
      '--lift': `${layout.lift}px`,
    }"
    data-overlaps
  >
    <div ref="ruler" class="ruler" />
    <button
      v-for="lying in cards"
      :key="lying.slot"
      type="button"
      :class="{
        'is-dimmed': lying.isDimmed,
        'is-sent': isSent,
        'is-trump': lying.isTrump,
        'is-carried': carried?.slot === lying.slot,
        'is-over-table': carried?.slot === lying.slot && carried.isOverTable && lying.isPlayable,
      }"
      :style="styleOf(lying)"
      data-repeats="card"
      :data-slot="lying.slot"
      :tabindex="lying.slot === tabStop ? 0 : -1"
      :aria-label="lying.label"
      :aria-describedby="lying.isTrump ? trumpId : undefined"
      :aria-pressed="lying.slot === lifted"
      :aria-disabled="!lying.isPlayable"
      @focus="lastFocused = lying.slot"
      @pointerdown="onPointerDown(lying.slot, $event)"
      @click="onClick(lying.slot, $event)"
    >
      <span class="held">
        <PlayingCard :card="lying.card" :small="layout.cardWidth < SMALL_CARD" decorative />
        <Crown v-if="lying.isTrump" class="trump-mark" aria-hidden="true" />
        <HintMark :mark="markOf(hint, lying.card)" />
      </span>
    </button>
    <span :id="trumpId" hidden>{{ t('hand.simple.trump') }}</span>
    <slot />
  </div>
</template>

<style scoped>
.hand-cards {
  --trump: #8a4fc7;

  position: relative;
  display: grid;
  align-items: center;
}

.ruler {
  position: absolute;
  width: 100%;
  height: 1rem;
}

.fills .ruler {
  height: 100%;
  pointer-events: none;
}

button {
  position: absolute;
  width: var(--card);
  outline: none;
  touch-action: pinch-zoom;
}

.page-scrolls [aria-pressed='false'] {
  touch-action: manipulation;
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

.is-carried {
  z-index: 6;
  cursor: grabbing;
  will-change: transform;
}

button.is-carried[aria-pressed] .held {
  transform: none;
}

/* It shrinks towards the size that it will have there, which says that letting go plays it. */
button.is-over-table[aria-pressed] .held {
  transform: scale(0.8) rotate(-4deg);
}

.is-trump .held::before {
  position: absolute;
  inset: -1px;
  border: max(2px, var(--card) * 0.025) solid var(--trump);
  border-radius: inherit;
  content: '';
}

/* A tab on the top edge, where no other card covers it. */
.trump-mark {
  position: absolute;
  bottom: calc(100% - 2px);
  left: 7%;
  width: max(20px, var(--card) * 0.24);
  height: max(13px, min(var(--lift), var(--card) * 0.16));
  padding-top: 1px;
  border-radius: 6px 6px 0 0;
  background: var(--trump);
  color: #fff;
  fill: currentcolor;
}

button:focus-visible .held {
  outline: var(--card-focus) solid var(--focus);
  outline-offset: 4px;
}

button:focus-visible[aria-pressed='false'] .held {
  box-shadow: 0 0 0 calc(var(--card-focus) * 1.4) var(--felt-deep);
}

@media (hover: hover) {
  [aria-disabled='false'][aria-pressed='false']:hover .held {
    transform: translateY(-5px);
  }
}
</style>
