<script setup lang="ts">
import { computed, useTemplateRef, type CSSProperties } from 'vue';
import { useI18n } from 'vue-i18n';
import { SMALL_CARD } from '../../components/cards/face';
import { layOutSeats, sizeBids } from '../../round/seating/ring-seating';
import SeatPlate from './SeatPlate.vue';
import type { SeatView } from './seats';
import SeatSpot from './SeatSpot.vue';
import { useRoom } from '../../round/use-room';

const props = defineProps<{
  seats: readonly SeatView[];
  viewer: number;
  cards: number;
  /** While numbers are being chosen, the table may shrink to its name plates. */
  mayShrink: boolean;
}>();

/** In pixels. */
const SMALLEST_CARD = 20;
const CARD_IN_LIST = 58;
/** In ems. */
const COMPACT_PLATE = 2.7;
const FULL_PLATE = 3.8;

const { t } = useI18n();
const room = useRoom(useTemplateRef('ruler'));

const plate = computed(() => {
  const { width, height, windowHeight, rem } = room.value;
  const text = rem * Math.max(1, Math.min(1.6, width / rem / 24, windowHeight / rem / 40));
  const isCompact = height < 15 * text;
  return { text, isCompact, height: Math.round(text * (isCompact ? COMPACT_PLATE : FULL_PLATE)) };
});

/** Without a layout, the seats are a plain list, and the page scrolls. */
const layout = computed(() => {
  const { width, height, windowHeight, rem } = room.value;
  // A plate must hold "12 of 12" where the counts can have two digits.
  const narrowestSeat = (props.cards > 9 ? 5.3 : 4) * rem;
  const table = {
    width,
    height,
    usualHeight: 0.47 * windowHeight,
    plateHeight: plate.value.height,
    narrowestSeat,
  };
  return layOutSeats(props.seats.length, props.viewer, table);
});

const bidSize = computed(() => {
  const shown = props.seats.flatMap(({ spot }) => (spot.kind === 'bid' ? spot : []));
  const highest = Math.max(0, ...shown.flatMap(({ bid, from }) => [bid ?? 0, from ?? 0]));
  const isChanged = shown.some(({ from }) => from !== null);
  return layout.value ? sizeBids(layout.value, highest, isChanged) : { fontSize: 34, isStacked: true };
});

const tableStyle = computed(() => ({
  fontSize: `${plate.value.text}px`,
  height: layout.value ? `${layout.value.tableHeight}px` : undefined,
  '--plate-height': `${layout.value ? plate.value.height : COMPACT_PLATE * plate.value.text}px`,
  '--card': `${layout.value?.cardWidth ?? CARD_IN_LIST}px`,
  '--bid-font': `${bidSize.value.fontSize}px`,
  '--bid-flow': bidSize.value.isStacked ? 'column-reverse' : 'row',
  '--rim': `${Math.max(0, Math.min(...(layout.value?.places.map(({ left }) => left) ?? [])) - 90)}px`,
}));

function seatStyle(seat: number): CSSProperties | undefined {
  const place = layout.value?.places[seat];
  return (
    place && {
      left: `${place.left}px`,
      height: `${layout.value?.seatHeight}px`,
      '--seat-width': `${place.width}px`,
    }
  );
}
</script>

<template>
  <div class="hand-table" :class="{ 'may-shrink': mayShrink, 'is-ring': layout }">
    <div ref="ruler" class="ruler" />
    <ul class="plain-list" :style="tableStyle" :aria-label="t('hand.table')">
      <li
        v-for="view in seats"
        :key="view.player.id"
        :class="layout?.places[view.seat]?.side"
        :style="seatStyle(view.seat)"
        :data-seat="view.seat"
      >
        <SeatPlate :view="view" :is-compact="!layout || plate.isCompact" />
        <SeatSpot
          v-if="!layout || layout.cardWidth >= SMALLEST_CARD"
          :view="view"
          :is-small="!layout || layout.cardWidth < SMALL_CARD"
        />
      </li>
    </ul>
  </div>
</template>

<style scoped>
.hand-table {
  position: relative;
}

.ruler {
  position: absolute;
  inset: 0;
}

ul {
  display: grid;
  gap: 6px;
}

li {
  --seat-width: 90px;

  display: grid;
  grid-template-columns: minmax(0, 1fr) var(--seat-width);
  align-items: center;
}

.is-ring {
  min-height: calc(5.4rem + 76px);
}

.is-ring.may-shrink {
  min-height: 5.5rem;
}

.is-ring ul {
  position: absolute;
  top: 50%;
  width: 100%;
  transform: translateY(-50%);
}

/* The table top, which the plates stand at the edge of. */
.is-ring ul::before {
  position: absolute;
  inset: calc(var(--plate-height) / 2) var(--rim);
  border-radius: min(16vw, 160px);
  background: radial-gradient(closest-side, #246350, #1b5142);
  box-shadow:
    0 0 0 3px rgb(0 0 0 / 22%),
    inset 0 0 0 1px rgb(251 247 238 / 10%),
    inset 0 4px 22px rgb(0 0 0 / 28%);
  content: '';
}

.is-ring li {
  position: absolute;
  display: flex;
  flex-direction: column;
  align-items: stretch;
  width: var(--seat-width);
}

.is-ring .plate {
  align-self: center;
  width: min(100% - 4px, 8.5em);
}

.is-ring .far {
  top: 0;
}

.is-ring .near {
  bottom: 0;
  flex-direction: column-reverse;
}
</style>
