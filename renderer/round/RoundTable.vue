<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { coloursOfLook } from '../components/base/player-colours';
import { aroundOval, IN_ROWS, inRing } from './seating/arrangement';
import SeatPlate from './SeatPlate.vue';
import SeatSpot from './SeatSpot.vue';
import type { SeatView, TableView } from './table-view';
import { useChoreography } from './use-choreography';
import { useBounds } from './use-bounds';

/** The one picture of the table. It fills the room that it is given. */
const props = defineProps<{
  view: TableView;
  /** `large` is read from a sofa, and `small` at arm's length. */
  size: 'large' | 'small';
  /** Who sits nearest, as an index into the view's seats. */
  bottom?: number;
  /** One seat a row, with room for an open hand beside it. */
  rows?: boolean;
  /** Of "en, to, tre". */
  beat?: number;
  /** At a table that can be played, the viewer's own cards. The deal flies there, and their card from there. */
  hand?: Element | null;
  /** The table has waited long, so the awaited seats stand out more. */
  nudges?: boolean;
}>();
defineSlots<{
  /** What else lies on or beside the table. */
  default?(): unknown;
  /** The middle of the felt, while no trick is being played there. */
  middle?(): unknown;
  /** Lies on a seat's face. */
  face?(props: { seat: SeatView }): unknown;
  /** Lies over a seat's plate, or in its row. */
  seat?(props: { seat: SeatView }): unknown;
}>();

const { t } = useI18n();
const bounds = useBounds(useTemplateRef('ruler'));
useChoreography(useTemplateRef('table'), props);

const arranged = computed(() =>
  props.rows
    ? IN_ROWS
    : (props.size === 'large' ? aroundOval : inRing)(props.view, props.bottom ?? 0, bounds.value),
);
const isTrickOn = computed(() => props.view.scene === 'play' && props.view.hasPlayBegun);
/** A large table marks only the place of the card that it waits for. */
const hasSpot = ({ played, awaited }: SeatView): boolean =>
  props.size === 'large' ? isTrickOn.value && Boolean(played ?? awaited) : arranged.value.cards !== 'none';
</script>

<template>
  <div
    ref="table"
    class="round-table"
    :class="[`is-${size}`, `is-${arranged.shape}`]"
    :style="{ '--plates-need': arranged.leastHeight }"
    :data-scene="view.scene"
  >
    <div ref="ruler" class="round-table-ruler" />
    <div v-if="arranged.shape === 'oval'" class="round-table-cloth" />
    <slot />
    <ol
      class="round-table-seats plain-list"
      :style="arranged.style"
      :aria-label="t(size === 'large' ? 'round.players' : 'round.table')"
    >
      <li
        v-for="(seat, index) in view.seats"
        :key="seat.player"
        class="seat"
        :class="[`is-${arranged.seats[index]?.form ?? 'wide'}`, { 'is-nudged': nudges && seat.awaited }]"
        :style="[arranged.seats[index]?.style, { '--cuff': coloursOfLook(seat.info.look).colour }]"
        :data-player="seat.player"
        :data-seat="index"
        :aria-current="seat.awaited === 'turn' || undefined"
      >
        <div v-if="size === 'large' && seat.bid?.struck" class="round-stage-spotlight" />
        <SeatPlate :seat="seat" :size="size" :has-spot="hasSpot(seat)">
          <template #face><slot name="face" :seat="seat" /></template>
        </SeatPlate>
        <SeatSpot
          v-if="hasSpot(seat)"
          :seat="seat"
          :size="size"
          :simple-cards="arranged.cards === 'simple'"
          v-bind="rows ? { role: 'group', 'aria-label': t('round.onTable') } : {}"
        />
        <slot name="seat" :seat="seat" />
      </li>
    </ol>
    <div
      v-if="$slots.middle && arranged.middle && !isTrickOn"
      class="round-stage-middle"
      :style="arranged.middle"
    >
      <slot name="middle" />
    </div>
  </div>
</template>

<style src="./round-table.css"></style>
