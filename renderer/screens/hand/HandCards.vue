<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core';
import { computed, nextTick, ref, shallowRef, useId, useTemplateRef, watch, type CSSProperties } from 'vue';
import { useI18n } from 'vue-i18n';
import { suitOf, type Suit } from '../../../shared/engine';
import { paceFactor, type Pace } from '../../../shared/protocol';
import type { Hint } from '../../../shared/protocol/hint';
import { cardName } from '../../components/cards/card-names';
import PlayingCard from '../../components/cards/PlayingCard.vue';
import { useMotion } from '../../components/motion';
import { markOf } from '../../round/hint-marks';
import HintMark from '../../round/HintMark.vue';
import { layOutCards, type CardPlace, type Size } from './card-layout';
import type { Box } from './card-throw';
import { cardIn, type HandSlot } from './hand-slots';
import { useCardTouch } from './use-card-touch';
import { useClosingUp } from './use-closing-up';

/** The player's own cards. Each is one button, placed by a transform, in a box whose size the screen decides. */
const props = defineProps<{
  slots: readonly HandSlot[];
  /** Null while no card is asked for. */
  playable: readonly HandSlot[] | null;
  lifted: HandSlot | null;
  trump: Suit | null;
  hint: Hint | null;
  pace: Pace;
  /** How far round the table the dealer sits, clockwise from this player, from 0 to 1. Null once the deal is past. */
  dealerAt: number | null;
  /** Measures the table, where a card is let go to be played. */
  table: () => Box | undefined;
  /** The cards are as large as the box allows. */
  fill?: boolean;
}>();
const emit = defineEmits<{
  press: [slot: HandSlot];
  /** A drag begins, and ends in `throw` on the table or in `lower` elsewhere. */
  grab: [slot: HandSlot];
  throw: [slot: HandSlot];
  lower: [];
}>();

/** Every card has this width in the styles, and is scaled from it. */
const CARD_PX = 120;
/** A card this wide shows its pips even in a fan. */
const PIPS_FROM = { card: 130, hand: 600 } as const;
const SLIDE_MS = 260;
const FLIGHT_MS = 380;
/** A card that comes back is seen leaving the table first. */
const LEAVING_TABLE_MS = 160;
/** However many cards there are, the last leaves the dealer this long after the first. */
const DEAL_MS = 600;

const { t } = useI18n();
const trumpId = useId();
const hand = useTemplateRef('hand');
const motion = useMotion(() => props.pace);
const lastFocused = ref<HandSlot | null>(null);

const box = shallowRef<Size | null>(null);
useResizeObserver(hand, ([entry]) => {
  if (entry) box.value = { width: entry.contentRect.width, height: entry.contentRect.height };
});

/** The table, and what lies between it and the cards. */
function dropZones(): Box[] {
  const [table, own] = [props.table(), hand.value?.getBoundingClientRect()];
  return table && own ? [table, { left: own.left, right: own.right, top: 0, bottom: own.top }] : [];
}

const { drag, isTouched, onPointerDown, onClick } = useCardTouch({
  table: dropZones,
  tap: (slot) => emit('press', slot),
  grab: (slot) => emit('grab', slot),
  letGo(slot, isOnTable) {
    if (slot !== props.lifted) return;
    if (isOnTable) emit('throw', slot);
    else emit('lower');
  },
});
/** A card that may not be lifted does not follow the finger. */
const carried = computed(() => (drag.value?.slot === props.lifted ? drag.value : null));
const laid = useClosingUp(props, () => isTouched.value);
const places = computed(() => box.value && layOutCards(laid.value, box.value, props.fill));
const hasPips = computed(() => {
  const widths = [...(places.value?.values() ?? [])].map(({ width }) => width);
  return !props.fill && (box.value?.width ?? 0) > PIPS_FROM.hand && Math.max(...widths) > PIPS_FROM.card;
});

/** The page keeps the order of the deal when a suit changes its place, since a moved element loses its focus. */
const inPageOrder = computed<readonly HandSlot[]>((before = []) =>
  props.slots.every((slot) => before.includes(slot))
    ? before.filter((slot) => props.slots.includes(slot))
    : props.slots,
);
const cards = computed(() =>
  inPageOrder.value.map((slot) => {
    const card = cardIn(slot);
    return {
      slot,
      card,
      label: card ? cardName(card) : t('hand.foreheadCard'),
      isTrump: card !== null && suitOf(card) === props.trump,
      mark: markOf(props.hint, card),
    };
  }),
);
/** The hand is one stop for Tab, and the arrows move within it. */
const tabStop = computed(() => props.slots.find((slot) => slot === lastFocused.value) ?? props.slots[0]);

function transformOf({ x, y, degrees, width }: Omit<CardPlace, 'layer'>): string {
  return `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) rotate(${degrees.toFixed(1)}deg) scale(${(width / CARD_PX).toFixed(3)})`;
}

function styleOf(slot: HandSlot): CSSProperties {
  const place = places.value?.get(slot);
  if (!place) return {};
  if (carried.value?.slot !== slot) return { transform: transformOf(place), zIndex: place.layer };
  const { x, y } = carried.value.offset;
  return {
    transform: transformOf({ ...place, x: place.x + x, y: place.y + y }),
    zIndex: laid.value.slots.length,
  };
}

/** A card that is dealt flies in from the dealer, and one that comes back flies down from the table. */
function flyIn(slot: HandSlot, delay = 0): void {
  const turn = 2 * Math.PI * (props.dealerAt ?? 0);
  const x = (box.value?.width ?? 0) * (0.5 - 0.4 * Math.sin(turn));
  const from = transformOf({ x, y: 60 * Math.cos(turn) - 190, degrees: -20, width: 50 });
  motion.animate(
    buttonOf(slot),
    [{ transform: from, opacity: 0 }, { opacity: 1, offset: 0.3 }, {}],
    FLIGHT_MS,
    delay,
  );
}

/** The cards that have yet to leave the dealer. Each is drawn only then, which spreads a slow phone's work. */
const undealt = shallowRef<readonly HandSlot[]>([]);
watch(
  () => props.slots,
  (after, before) => {
    const arrived = after.filter((slot) => !before?.includes(slot));
    if (arrived.length === 0 || motion.isStill()) return;
    if (props.dealerAt !== null) undealt.value = arrived;
    else if (before) void nextTick(() => arrived.forEach((slot) => flyIn(slot, LEAVING_TABLE_MS)));
  },
  { immediate: true },
);
watch(
  undealt,
  ([next, ...rest], _, onCleanup) => {
    if (!next) return;
    const deal = (): void => {
      undealt.value = rest;
      void nextTick(() => flyIn(next));
    };
    const timer = setTimeout(deal, (DEAL_MS * paceFactor(props.pace)) / Math.max(4, props.slots.length));
    onCleanup(() => clearTimeout(timer));
  },
  { immediate: true },
);

function buttonOf(slot: HandSlot): HTMLElement | null | undefined {
  return hand.value?.querySelector<HTMLElement>(`[data-slot="${slot}"]`);
}

defineExpose({
  /** Where a card is in the window just now. */
  boxOf: (slot: HandSlot): DOMRect | undefined => buttonOf(slot)?.getBoundingClientRect(),
  blur: (slot: HandSlot): void => buttonOf(slot)?.blur(),
  shake: (slot: HandSlot): void => motion.shake(buttonOf(slot)?.firstElementChild),
});
</script>

<template>
  <div
    ref="hand"
    class="hand-cards"
    :class="{ 'is-unmeasured': !box, 'is-dragging': carried, 'has-gap': laid.slots.length > slots.length }"
    role="group"
    :aria-label="t('hand.yourCards')"
    :style="{ '--slide': `${SLIDE_MS * paceFactor(pace)}ms` }"
    :data-dealing="undealt.length > 0 || undefined"
    data-repeats="card"
    data-overlaps
  >
    <button
      v-for="{ slot, card, label, isTrump, mark } in cards"
      :key="slot"
      type="button"
      :class="{
        'is-resting': playable && !playable.includes(slot),
        'is-hinted': mark,
        'is-carried': carried?.slot === slot,
        'is-over-table': carried?.slot === slot && carried.isOverTable && playable,
      }"
      :style="styleOf(slot)"
      :data-slot="slot"
      :tabindex="slot === tabStop ? 0 : -1"
      :aria-label="label"
      :aria-describedby="isTrump ? trumpId : undefined"
      :aria-pressed="slot === lifted"
      :aria-disabled="!playable?.includes(slot)"
      @focus="lastFocused = slot"
      @pointerdown="onPointerDown(slot, $event)"
      @click="onClick(slot, $event)"
    >
      <PlayingCard
        v-if="!undealt.includes(slot)"
        :card="card"
        :small="!hasPips"
        :trump="isTrump"
        decorative
      />
      <HintMark v-if="mark" :mark="mark" />
    </button>
    <span :id="trumpId" hidden>{{ t('hand.simple.trump') }}</span>
  </div>
</template>

<style>
.hand-cards {
  --hint-size: 30px;
  --hint-top: 51%;
  --hint-left: 7%;

  position: relative;
  z-index: 2;
  contain: layout size;
}

.hand-cards button {
  position: absolute;
  top: -84px;
  left: -60px;
  width: 120px;
  height: 168px;
  outline: none;
  transition: transform var(--slide) var(--ease);
  /* Or a second finger, such as a thumb on the screen's edge, would turn the drag into a zoom. */
  touch-action: none;
}

.hand-cards.is-dragging {
  z-index: 4;
}

.hand-cards.is-unmeasured button {
  display: none;
}

/* Where enlarged text makes the page scroll, a swipe over the cards must scroll it and play nothing. */
.page-scrolls .hand-cards [aria-pressed='false'] {
  touch-action: pan-y;
}

/* Only the picture moves, so the place to tap stays under the finger. */
.hand-cards .playing-card {
  box-shadow:
    0 0 0 1px rgb(29 39 35 / 22%),
    -1px 1px 5px rgb(0 0 0 / 34%);
  transition: transform var(--quick) var(--ease);
}

/* A light shade, as if it lay further from the lamp. */
.hand-cards .is-resting::after {
  position: absolute;
  inset: 0;
  border-radius: 8% / 5.7%;
  background: rgb(112 84 24 / 19%);
  content: '';
}

.hand-cards .is-hinted .playing-card {
  box-shadow: 0 0 0 4px #1f7fc4;
}

.hand-cards [aria-pressed='true'] .playing-card {
  box-shadow:
    0 0 0 5px var(--lifted),
    0 8px 14px rgb(0 0 0 / 40%);
  transform: translateY(-14px);
}

.hand-cards .is-carried {
  transition: none;
  cursor: grabbing;
  will-change: transform;
}

.hand-cards .is-carried[aria-pressed] .playing-card {
  transform: none;
}

/* It shrinks towards the size that it will have there, which says that letting go plays it. */
.hand-cards .is-over-table[aria-pressed] .playing-card {
  transform: scale(0.8) rotate(-4deg);
}

.hand-cards button:focus-visible .playing-card {
  outline: var(--card-focus) solid var(--focus);
  outline-offset: 6px;
}

@media (hover: hover) {
  .hand-cards [aria-disabled='false'][aria-pressed='false']:hover .playing-card {
    transform: translateY(-5px);
  }
}
</style>
