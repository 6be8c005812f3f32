<script setup lang="ts">
import { computed, ref } from 'vue';
import { at, range } from '../../shared/engine';
import type { Pace } from '../../shared/protocol';
import PlayingCard from '../components/cards/PlayingCard.vue';
import { useMotion } from '../components/motion';
import type { SeatPlace, TableLayout } from './table-layout';

/** Cards that fly from the dealer to each seat, and are gone. A few laps stand for the whole deal. */
const { layout, dealer, laps, pace } = defineProps<{
  layout: TableLayout;
  dealer: SeatPlace;
  laps: number;
  pace: Pace;
}>();

/** From the first card leaving the dealer to the last. */
const DEAL_MS = 1000;

const isOver = ref(useMotion(() => pace).isStill());
const flights = computed(() => {
  const { seats, middle } = layout;
  const count = laps * seats.length;
  return range(count).map((index) => {
    const { entry } = at(seats, (seats.indexOf(dealer) + 1 + index) % seats.length);
    return {
      '--from': `translate(${dealer.entry.x}px, ${dealer.entry.y}px)`,
      '--over': `translate(${(dealer.entry.x + entry.x + 2 * middle.x) / 4}px, ${(dealer.entry.y + entry.y + 2 * middle.y) / 4}px)`,
      '--to': `translate(${entry.x}px, ${entry.y}px)`,
      '--wait': `${Math.round((DEAL_MS * index) / Math.max(count, 8))}ms`,
    };
  });
});
</script>

<template>
  <div v-if="!isOver" class="table-deal">
    <PlayingCard
      v-for="(flight, index) in flights"
      :key="index"
      :card="null"
      decorative
      :style="flight"
      @animationend="isOver = index === flights.length - 1"
    />
  </div>
</template>

<style>
.table-deal .playing-card {
  position: absolute;
  top: -1.54em;
  left: -1.1em;
  width: 2.2em;
  box-shadow: none;
  font-size: var(--unit);
  opacity: 0;
  animation: card-is-dealt calc(var(--pace) * 520ms) linear calc(var(--pace) * var(--wait));
}

@keyframes card-is-dealt {
  0% {
    opacity: 1;
    transform: var(--from) scale(0.3);
  }

  45% {
    transform: var(--over) rotate(100deg);
  }

  90% {
    opacity: 1;
  }

  100% {
    transform: var(--to) rotate(180deg) scale(0.3);
  }
}
</style>
