<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { at, usesMarkers } from '../../../shared/engine';
import type { Snapshot } from '../../../shared/protocol';
import QrCode from '../../components/base/QrCode.vue';
import { sheetOf } from '../../components/sheet/sheet-of';
import { useEmSize } from '../../components/use-em-size';
import { roundOf } from '../../round/events';
import { useBeat } from '../../round/use-beat';
import RoundCorner from './RoundCorner.vue';
import { CARD, PLATE_HEIGHT, positionOf, TAB_HEIGHT, type Position } from '../../round/seating/seating';
import { tallSeating } from '../../round/seating/tall-seating';
import { hasPlayBegun, momentOf, seatStates, trickOnTable } from './seat-states';
import SeatPlate from './SeatPlate.vue';
import TableCall from './TableCall.vue';
import TrickCards from './TrickCards.vue';
import TrumpCorner from './TrumpCorner.vue';
import TrumpMarkers from './TrumpMarkers.vue';
import { useRoundMotion } from './use-round-motion';
import { wideSeating } from '../../round/seating/wide-seating';

/** The round at the table, dealt or on the pad. The slot fills the middle, except during the reveal. */
const { snapshot } = defineProps<{ snapshot: Snapshot }>();

const { t } = useI18n();
const beat = useBeat(() => snapshot);
const stage = useTemplateRef('stage');
const size = useEmSize(stage);
useRoundMotion(stage, () => snapshot, beat);

const table = computed(() => sheetOf(snapshot));
const round = computed(() => roundOf(snapshot));
const moment = computed(() => (round.value ? momentOf(snapshot, round.value) : 'bidding'));
const seats = computed(() => (round.value ? seatStates(snapshot, round.value, table.value.sheet) : []));
const seating = computed(() =>
  (size.value.height > size.value.width ? tallSeating : wideSeating)(seats.value.length),
);
const trick = computed(() => trickOnTable(snapshot));
const isPlayOn = computed(() => moment.value === 'play' && round.value !== null && hasPlayBegun(round.value));
const spotlit = computed(() => seating.value.seats[seats.value.findIndex(({ mustChange }) => mustChange)]);
const isAnyoneAway = computed(() => seats.value.some(({ info }) => info.away));

const cardPosition = (seat: number): Position =>
  positionOf(at(seating.value.seats, seat).card, seating.value);

const sizes = computed(() => ({
  '--plate-scale': `${seating.value.scale}em`,
  '--plate-width': `${seating.value.plateWidth}em`,
  '--plate-height': `${PLATE_HEIGHT}em`,
  '--tab-height': `${TAB_HEIGHT}em`,
  '--card-scale': `${seating.value.cardScale}em`,
  '--card-width': `${CARD.width}em`,
}));
const middle = computed(() => {
  const { y, width, height } = seating.value.middle;
  return { ...positionOf({ x: 0, y }, seating.value), width: `${width}em`, height: `${height}em` };
});
</script>

<template>
  <div v-if="round" ref="stage" class="round-stage" :style="sizes" :data-moment="moment">
    <div class="round-stage-oval" />
    <RoundCorner :round="round" :rounds="table.plan.length" />
    <QrCode v-if="isAnyoneAway" class="round-stage-qr" :text="snapshot.table.joinUrl" />
    <TrumpMarkers
      v-if="usesMarkers(snapshot.table.rules, seats.length)"
      :trump="round.trump"
      :coming="table.plan.slice(round.index + 1)"
    />
    <TrumpCorner
      :trump="round.trump"
      :turned="'turned' in round ? round.turned : null"
      :next="table.plan[round.index + 1]"
    />
    <div v-if="spotlit" class="round-stage-spotlight" :style="positionOf(spotlit.plate, seating)" />

    <ol class="plain-list" :aria-label="t('table.players')">
      <SeatPlate
        v-for="(seat, index) in seats"
        :key="seat.info.id"
        :seat="seat"
        :style="positionOf(at(seating.seats, index).plate, seating)"
      />
    </ol>

    <TrickCards
      v-if="isPlayOn"
      :trick="trick"
      :players="snapshot.players"
      :position-of="cardPosition"
      :next="snapshot.hold ? null : round.turn"
    />
    <div v-else class="round-stage-middle" :style="middle">
      <slot v-if="$slots.default && (moment === 'bidding' || moment === 'play')" />
      <TableCall v-else :snapshot="snapshot" :round="round" :moment="moment" :beat="beat" />
    </div>
  </div>
</template>

<style>
.round-stage {
  position: absolute;
  inset: 0;
}

.round-stage-oval {
  position: absolute;
  inset: 19% 5% 0;
  z-index: -2;
  border-radius: 50%;
  background: radial-gradient(ellipse at 50% 42%, #226650, #1a5343 45%, var(--felt) 74%);
  box-shadow:
    inset 0 0.2em 1.2em rgb(0 0 0 / 55%),
    0 0 0 0.08em #1c120a,
    0 0 0 0.2em #7a5230,
    0 0 0 0.5em #573720,
    0 0 0 0.6em #33200f,
    0 0.9em 1.8em 0.5em rgb(0 0 0 / 50%);
}

/* The line stitched into the cloth. */
.round-stage-oval::after {
  content: '';
  position: absolute;
  inset: 0.9em;
  border: 0.05em solid rgb(251 247 238 / 12%);
  border-radius: 50%;
}

.round-stage-qr {
  position: absolute;
  top: 0;
  left: 10.1em;
  /* Above the veil of a pause, which may well be for the one who is away. */
  z-index: 7;
  width: 5.1em;
}

/* The room darkens around one seat. The other plates lie above it, as their bids must stay in view. */
.round-stage-spotlight {
  position: absolute;
  z-index: -1;
  width: 120em;
  height: 90em;
  margin: -45em -60em;
  background: radial-gradient(
    ellipse 10.5em 6.4em at center,
    rgb(255 232 170 / 62%) 40%,
    rgb(255 232 170 / 30%) 72%,
    rgb(0 0 0 / 58%) 100%
  );
}

.round-stage-middle {
  position: absolute;
  display: flex;
  flex-direction: column;
  gap: 0.25em;
  align-items: center;
  justify-content: center;
  text-align: center;
  transform: translate(-50%, -50%);
}

.round-stage-middle > * {
  max-width: 100%;
}

@media (max-aspect-ratio: 9/10) {
  .round-stage-oval {
    inset: 20% 2% 15%;
    border-radius: 50% / 36%;
  }

  .round-stage-qr {
    inset: auto auto 0 0;
  }
}
</style>
