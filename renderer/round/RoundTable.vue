<script setup lang="ts">
import { useMounted } from '@vueuse/core';
import { computed, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { at, sum } from '../../shared/engine';
import { paceFactor } from '../../shared/protocol';
import { useOpenDeck } from '../components/cards/use-open-deck';
import type { Point } from './ring';
import SpeechBubble, { type Speech } from './SpeechBubble.vue';
import { steady } from './steady';
import { isDisplay, layOutTable, styleOf, type SeatPlace, type TableKind } from './table-layout';
import type { SeatView, TableView } from './table-view';
import TableCall from './TableCall.vue';
import TableDeal from './TableDeal.vue';
import TableSeat from './TableSeat.vue';
import { useBounds } from './use-bounds';

/** The one picture of the table. It fills the box that it is given, and has no height of its own. */
const props = defineProps<{
  view: TableView;
  kind: TableKind;
  /** Of "en, to, tre". */
  beat?: number;
  /** The table has waited long, so the awaited seats stand out more. */
  nudges?: boolean;
  /** Where in the window the viewer let go of their card. */
  thrownFrom?: Point | null;
  /** A bubble at a seat. Only a wide display has space for it. */
  speech?: Speech | null;
}>();

const { t } = useI18n();
const bounds = useBounds(useTemplateRef('table'));
/** Drawing the seats before the table has its size would draw them twice. */
const isMeasured = useMounted();
const players = computed(() => props.view.seats.length);
const layout = computed(() => layOutTable(players.value, props.kind, bounds.value));
useOpenDeck(
  steady(() => {
    const { scene, trump } = props.view;
    // The count and the reveal need every frame.
    const hasTime = scene !== 'count' && scene !== 'reveal';
    return hasTime && trump !== undefined ? { trump, isSmall: layout.value.hasSmallCards } : null;
  }),
);

/** A player's own device turns the table so that they sit at the bottom. */
const nearest = computed(() =>
  isDisplay(props.kind)
    ? 0
    : Math.max(
        0,
        props.view.seats.findIndex(({ isYou }) => isYou),
      ),
);
const placeAt = (index: number): SeatPlace =>
  at(layout.value.seats, (index - nearest.value + players.value) % players.value);

function placeOf(isIt: (seat: SeatView) => boolean, seats = props.view.seats): SeatPlace | undefined {
  const index = seats.findIndex(isIt);
  return index < 0 ? undefined : placeAt(index);
}

const glowStyle = computed(() => {
  const plate = placeOf(({ awaited }) => awaited === 'turn')?.plate;
  return plate ? `transform:translate(${plate.x}px,${plate.y}px)` : 'opacity:0';
});
const tricksTaken = ({ seats }: TableView): number => sum(seats.map(({ taken }) => taken));
const isJustDealt = computed(() => !props.view.isPad && props.view.seats.every(({ bid }) => !bid));
const hasCall = computed(() => !props.view.hasPlayBegun || props.view.scene === 'score');

/** The seat that is taking the trick in. A card that is taken back goes to its own seat instead. */
let taker: SeatPlace | undefined;
watch(
  () => props.view,
  (after, before) => {
    const isKept = after.deal === before.deal && tricksTaken(after) >= tricksTaken(before);
    taker = isKept ? placeOf(({ tookTrick }) => tookTrick, before.seats) : undefined;
  },
);
const sweptTo = (): Point | undefined => taker?.entry;

function thrownFromOnTable(): Point | undefined {
  const { left, top } = bounds.value;
  return props.thrownFrom ? { x: props.thrownFrom.x - left, y: props.thrownFrom.y - top } : undefined;
}
</script>

<template>
  <div
    ref="table"
    class="round-table"
    :class="[`is-${kind}`, { 'is-knocking': beat }]"
    :style="`--pace:${paceFactor(view.pace)};--unit:${layout.unit}px`"
    :data-scene="view.scene"
    :data-tricks-left="view.cards - tricksTaken(view)"
  >
    <div v-if="isDisplay(kind)" class="round-table-glow" :style="glowStyle" />
    <ol v-if="isMeasured" class="plain-list" :aria-label="t('round.table')">
      <TableSeat
        v-for="(seat, index) in view.seats"
        :key="seat.player"
        :seat="seat"
        :place="placeAt(index)"
        :layout="layout"
        :kind="kind"
        :pace="view.pace"
        :is-nudged="nudges && seat.awaited !== undefined"
        :swept-to="sweptTo"
        :thrown-from="thrownFromOnTable"
        :index="index"
      />
    </ol>
    <TableDeal
      v-if="isMeasured && isJustDealt"
      :key="view.deal"
      :layout="layout"
      :dealer="placeOf(({ deals }) => deals) ?? placeAt(0)"
      :laps="isDisplay(kind) ? Math.min(view.cards, Math.ceil(10 / players)) : 1"
      :pace="view.pace"
    />
    <TableCall
      v-if="isMeasured && hasCall"
      :view="view"
      :kind="kind"
      :beat="beat ?? 0"
      :style="styleOf(layout.middle)"
    />
    <SpeechBubble
      v-if="speech"
      :key="speech.text"
      :speech="speech"
      :place="placeOf(({ player }) => player === speech?.player)"
      :layout="layout"
    />
  </div>
</template>

<style>
.round-table {
  position: relative;
  min-height: 0;
  pointer-events: none;
  isolation: isolate;
}

/* It jumps from seat to seat on a layer of its own, so the felt is never painted again. */
.round-table-glow {
  position: absolute;
  top: -4em;
  left: -7em;
  width: 14em;
  height: 8em;
  background: radial-gradient(
    closest-side,
    rgb(224 169 59 / 34%),
    rgb(224 169 59 / 13%) 55%,
    rgb(224 169 59 / 0%)
  );
  font-size: var(--unit);
  will-change: transform;
}

/* The lights go down around the one who must change. */
[data-scene='change'] .round-table-glow::before {
  position: absolute;
  inset: -40em -60em;
  background: radial-gradient(
    7.5em 5em at center,
    rgb(255 214 120 / 22%) 45%,
    rgb(0 0 0 / 0%) 75%,
    rgb(0 0 0 / 48%)
  );
  content: '';
}
</style>
