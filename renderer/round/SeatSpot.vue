<script setup lang="ts">
import { Check, X } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import BidHand from '../components/bids/BidHand.vue';
import { formatChange } from '../components/sheet/points';
import type { SeatView } from './table-view';
import TrickCard from './TrickCard.vue';

/** What lies on the table in front of a player. */
defineProps<{ seat: SeatView; size: 'large' | 'small'; simpleCards: boolean }>();
const { t } = useI18n();
</script>

<template>
  <div class="spot" :class="{ 'is-spotlit': seat.bid?.struck }">
    <TrickCard
      v-if="seat.played"
      :key="seat.played"
      :card="seat.played"
      :mark="seat.isWinning ? 'winning' : undefined"
      :simple="simpleCards"
      :is-led="seat.hasLed"
    />
    <div v-else-if="size === 'large'" class="outline trick-spot is-empty" />
    <p v-else-if="seat.score" class="score seat-points" :class="{ 'is-hit': seat.score.hit }">
      <component :is="seat.score.hit ? Check : X" :stroke-width="3.5" aria-hidden="true" />
      <span class="visually-hidden">{{ t(seat.score.hit ? 'round.hit' : 'round.miss') }}</span>
      {{ formatChange(seat.score.points) }}
    </p>
    <TrickCard
      v-else-if="seat.forehead"
      :card="seat.forehead"
      mark="forehead"
      :simple="simpleCards"
      data-dealt="0"
    />
    <BidHand
      v-else-if="seat.bid && seat.taken === null"
      v-bind="seat.bid"
      class="seat-hand"
      :class="{ 'is-fist': seat.bid.bid === null }"
    />
    <div v-else class="outline" :class="{ 'is-next': seat.awaited === 'turn' }" />
  </div>
</template>

<style scoped>
.spot {
  display: flex;
  align-items: center;
  justify-content: center;
  min-height: 0;
}

.is-spotlit {
  background: radial-gradient(closest-side, rgb(255 244 214 / 34%) 55%, transparent);
}

.bid-hand {
  flex-direction: var(--bid-flow);
  font-size: var(--bid-font);
}

.bid-hand.is-fist {
  font-size: calc(var(--card) * 1.05);
}

.score {
  display: flex;
  flex: none;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  width: 2.9em;
  height: 2.9em;
  color: var(--bad);
  font-size: min(var(--seat-width) * 0.27, var(--card) * 0.4, 44px);
  font-weight: 780;
  line-height: 1;
}

.score svg {
  width: 0.9em;
  height: 0.9em;
}

.score.is-hit {
  border-radius: 50%;
  background: var(--cream);
  box-shadow: var(--shadow-card);
  color: #1b6b3f;
}

.outline {
  flex: none;
  width: var(--card);
  height: calc(var(--card) * 1.4);
  border-radius: 8% / 5.7%;
  background: rgb(0 0 0 / 10%);
  box-shadow: inset 0 0 0 1px rgb(251 247 238 / 9%);
}

.outline.is-empty {
  z-index: 0;
  border: 0.1em dashed var(--brass);
}

.outline.is-next {
  border: 2px dashed var(--edge);
  box-shadow: none;
}
</style>
