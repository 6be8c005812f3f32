<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import type { Pace } from '../../shared/protocol';
import { coloursOf } from '../components/base/player-colours';
import BidHand from '../components/bids/BidHand.vue';
import { useMotion } from '../components/motion';
import { nameSize } from './name-size';
import type { Box, Point } from './ring';
import SeatPlate from './SeatPlate.vue';
import { FIST, isDisplay, styleOf, type SeatPlace, type TableKind, type TableLayout } from './table-layout';
import type { LaidCard, SeatView } from './table-view';
import TrickCard from './TrickCard.vue';

/** A player at the edge of the table, and what lies in front of them. */
const { seat, index, place, layout, kind, pace, sweptTo, thrownFrom } = defineProps<{
  seat: SeatView;
  /** Its place in the seating. */
  index: number;
  place: SeatPlace;
  layout: TableLayout;
  kind: TableKind;
  pace: Pace;
  /** The table has waited long for this seat. */
  isNudged: boolean;
  /** These two are functions, so that asking them does not draw the seat again. */
  sweptTo: () => Point | undefined;
  thrownFrom: () => Point | undefined;
}>();

/** What the face takes of a row's width, in units. */
const FACE_WIDTH = 3.3;
const SMALLEST_NAME_PX = 10;
/** Small letters are drawn on whole pixels, so a name can be wider than its estimate. */
const SMALL_TEXT_FILL = 0.92;

const motion = useMotion(() => pace);

const isInTray = computed(() => kind === 'hand' && place.edge === 'bottom');
const corner = computed(() => ({
  x: place.plate.x - place.plate.width / 2,
  y: place.plate.y - place.plate.height / 2,
}));
const style = computed(() => {
  const smallest = isDisplay(kind) ? 0.72 : Math.min(0.9, Math.max(0.72, SMALLEST_NAME_PX / layout.unit));
  const width = place.plate.width / layout.unit - (place.form === 'column' ? 0 : FACE_WIDTH);
  const size = nameSize(seat.info.name, width * (isDisplay(kind) ? 1 : SMALL_TEXT_FILL), smallest).toFixed(3);
  return `${styleOf(place.plate)}--turn:${place.turn}deg;--cuff:${coloursOf(seat.info).colour};--name-size:${size}`;
});

const shift = (from: Point, to: Point): string =>
  `translate(${Math.round(to.x - from.x)}px, ${Math.round(to.y - from.y)}px)`;
const lyingAt = (box: Box, fontSize: number, from = place.entry): string =>
  `${styleOf(box, corner.value)}font-size:${fontSize}px;--from:${shift(box, from)};`;

/** Each card is turned a little in its own way, as a thrown one is. On a TV a crowd lies in rows, and needs more. */
const tilt = computed(() => {
  const step = (((seat.laid?.card.charCodeAt(0) ?? 2) + 2 * index) % 5) - 2;
  return place.card.tilt + step * (layout.isCrowded && isDisplay(kind) ? 3.2 : 1.2);
});
const cardStyle = computed(() => {
  const from = isInTray.value && seat.laid ? thrownFrom() : undefined;
  const layer = seat.laid ? place.card.layer : 0;
  return `${lyingAt(place.card, place.card.width, from)}--tilt:${tilt.value.toFixed(1)}deg;z-index:${layer}`;
});
const fistStyle = computed(() => place.fist && lyingAt(place.fist, place.fist.height / FIST.height));

/** The card that is on its way off the table. It is drawn until it has flown. */
const leaving = shallowRef<{ readonly laid: LaidCard; readonly position: string } | null>(null);
watch([() => seat.laid, cardStyle], ([laid], [gone, position]) => {
  if (laid && laid.card === leaving.value?.laid.card) leaving.value = null;
  if (!gone || gone.card === laid?.card || motion.isStill()) return;
  leaving.value = { laid: gone, position: `${position};--to:${shift(place.card, sweptTo() ?? place.entry)}` };
});
const cards = computed(() => [
  ...(leaving.value ? [{ ...leaving.value, isLeaving: true }] : []),
  ...(seat.laid ? [{ laid: seat.laid, position: cardStyle.value, isLeaving: false }] : []),
]);

function dropIfFlown({ animationName }: AnimationEvent): void {
  if (animationName === 'card-leaves') leaving.value = null;
}
</script>

<template>
  <li
    class="seat"
    :class="[`is-${place.form}`, `is-at-${place.edge}`, { 'is-nudged': isNudged }]"
    :style="style"
    :data-seat="index"
    :data-player="seat.player"
    :aria-current="seat.awaited === 'turn' || undefined"
  >
    <span v-if="isInTray" class="visually-hidden">{{ seat.info.name }}</span>
    <SeatPlate v-else :seat="seat" :shows-card="isDisplay(kind)" />
    <div class="spot" @animationend="dropIfFlown">
      <TrickCard
        v-for="{ laid, position, isLeaving } in cards"
        :key="laid.card"
        v-bind="laid"
        :small="layout.hasSmallCards"
        :owner="layout.isCrowded ? seat.info : undefined"
        :position="position"
        :is-leaving="isLeaving"
      />
      <div
        v-if="seat.fist && seat.bid && fistStyle && !seat.laid"
        class="seat-fist"
        :class="`is-${seat.fist}`"
        :style="fistStyle"
      >
        <BidHand v-bind="seat.bid" />
      </div>
      <div
        v-else-if="seat.awaited === 'turn' && seat.taken !== null && !seat.fist && !seat.laid"
        class="seat-outline"
        :style="cardStyle"
      />
    </div>
  </li>
</template>

<style>
.seat,
.spot > * {
  position: absolute;
}

.seat {
  font-size: var(--unit);
}

.seat > .seat-plate {
  position: absolute;
  inset: 0;
  /* Over the cards, so that none hides a name or a number. */
  z-index: 10;
}

/* On layers of their own, these change without the felt or their neighbours being painted again. */
.seat > .seat-plate,
.seat-outline {
  will-change: transform;
}

.is-flat .seat > .seat-plate {
  transform: rotate(var(--turn));
}

.seat:is(.is-at-top, .is-at-bottom) > .seat-plate,
.is-flat .seat > .seat-plate {
  justify-content: center;
}

/* A name on two lines grows upwards, away from the screen's margin. */
.is-display .is-at-bottom .seat-words {
  display: grid;
  align-content: center;
  align-self: flex-end;
  min-height: 100%;
}

.seat.is-mirrored > .seat-plate {
  flex-direction: row-reverse;
  text-align: right;
}

.seat.is-column > .seat-plate {
  --mark-size: 2.7em;

  flex-direction: column;
  gap: 0.15em;
  text-align: center;
}

.seat.is-nudged > .seat-plate {
  --nudge: 1.12;

  z-index: 11;
  transform: rotate(var(--turn)) scale(var(--nudge));
  transition: transform 400ms var(--ease);
}

.is-display .seat.is-nudged > .seat-plate {
  --nudge: 1.22;
}

.spot > .trick-card {
  animation: card-arrives calc(var(--pace) * 380ms) var(--ease);
}

@keyframes card-arrives {
  from {
    transform: var(--from) rotate(-24deg) scale(0.55);
  }
}

.spot > .trick-card[aria-hidden] {
  animation: card-leaves calc(var(--pace) * 620ms) ease-in-out forwards;
}

@keyframes card-leaves {
  90% {
    opacity: 1;
  }

  to {
    opacity: 0;
    transform: var(--to) scale(0.3);
  }
}

.seat-outline {
  border: max(1.5px, 0.02em) dashed rgb(224 169 59 / 85%);
  border-radius: 0.08em;
  transform: rotate(var(--tilt));
}

.seat-fist {
  display: flex;
  align-items: center;
  justify-content: center;
  transform: rotate(var(--turn));
  animation: fist-arrives calc(var(--pace) * 380ms) var(--ease);
}

@keyframes fist-arrives {
  from {
    transform: var(--from) rotate(var(--turn)) scale(0.4);
  }
}

.seat-fist .bid-hand {
  gap: 0;
  align-items: flex-end;
  will-change: transform;
}

.seat-fist .bid-hand-pair {
  width: 1.05em;
  margin: 0 0.12em -0.27em -0.1em;
}

.seat-fist .bid-hand-numbers {
  flex-direction: column;
  gap: 0;
  margin-left: -0.1em;
  font-size: 0.76em;
  line-height: 0.9;
  letter-spacing: -0.06em;
}

/* Seen from across the table, one would be read as the other. */
.is-flat .seat-fist :is([data-bid='6'], [data-bid='9']) b {
  text-decoration: underline;
}

/* A fist has the fingers' space to itself. */
.seat-fist.is-closed svg {
  transform: translateY(-22%) scale(1.45);
}

/* It comes down at the end of each beat, and opens on the last one. It does not turn, which a TV is slow to draw. */
.is-knocking .seat-fist .bid-hand {
  animation: fist-knocks calc(var(--pace) * 550ms) 3;
}

@keyframes fist-knocks {
  0% {
    transform: translateY(3%);
    animation-timing-function: ease-out;
  }

  70% {
    transform: translateY(-20%);
    animation-timing-function: ease-in;
  }
}

.seat-fist.is-open .bid-hand {
  animation: fist-opens calc(var(--pace) * 600ms) var(--ease);
}

@keyframes fist-opens {
  35% {
    transform: translateY(-10%);
  }
}
</style>
