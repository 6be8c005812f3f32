<script setup lang="ts">
import { Check, Eye, Trophy, X } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import { lookOf } from '../../components/base/looks';
import BidHand from '../../components/bids/BidHand.vue';
import PlayingCard from '../../components/cards/PlayingCard.vue';
import { formatChange } from '../../components/sheet/sheet-lines';
import type { SeatView } from './seats';

/** The seat's patch of the table. `--card` is the width of a card on it. */
defineProps<{ view: SeatView; isSmall: boolean }>();

const { t } = useI18n();
</script>

<template>
  <div class="spot" :class="[`is-${view.spot.kind}`, { 'is-spotlit': view.mustChange }]">
    <div v-if="view.spot.kind === 'card'" class="card" :class="{ 'is-winning': view.spot.isWinning }">
      <PlayingCard :card="view.spot.card" :small="isSmall" />
      <Trophy
        v-if="view.spot.isWinning"
        class="badge"
        role="img"
        :aria-hidden="false"
        :aria-label="t('hand.seat.winning')"
      />
    </div>
    <div v-else-if="view.spot.kind === 'forehead'" class="card">
      <PlayingCard :card="view.spot.card" :small="isSmall" />
      <Eye class="badge" role="img" :aria-hidden="false" :aria-label="t('hand.seat.onForehead')" />
    </div>
    <BidHand
      v-else-if="view.spot.kind === 'bid'"
      :bid="view.spot.bid"
      :from="view.spot.from"
      :struck="view.mustChange"
      :class="{ 'is-fist': view.spot.bid === null }"
      :style="{ '--cuff': lookOf(view.player.look).colour }"
    />
    <p v-else-if="view.spot.kind === 'score'" class="score" :class="{ 'is-hit': view.spot.cell.hit }">
      <component :is="view.spot.cell.hit ? Check : X" :stroke-width="3.5" aria-hidden="true" />
      <span class="visually-hidden">{{
        t(view.spot.cell.hit ? 'hand.outcome.hit' : 'hand.outcome.miss')
      }}</span>
      {{ formatChange(view.spot.cell.points) }}
    </p>
    <div v-else class="card outline" />
  </div>
</template>

<style scoped>
.spot {
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: center;
  min-height: 0;
}

.is-spotlit {
  background: radial-gradient(closest-side, rgb(255 244 214 / 34%) 55%, transparent);
}

.card {
  position: relative;
  flex: none;
  width: var(--card);
  border-radius: 8% / 5.7%;
}

.outline {
  height: calc(var(--card) * 1.4);
  background: rgb(0 0 0 / 10%);
  box-shadow: inset 0 0 0 1px rgb(251 247 238 / 9%);
}

.is-winning .playing-card {
  box-shadow:
    0 0 0 2px var(--felt-deep),
    0 0 0 4px var(--cream);
}

.is-forehead .card {
  transform: rotate(-5deg) scale(0.88);
}

.badge {
  position: absolute;
  bottom: -5px;
  left: -4px;
  width: max(18px, var(--card) * 0.28);
  height: max(18px, var(--card) * 0.28);
  padding: max(2px, var(--card) * 0.04);
  border: 1px solid var(--cream);
  border-radius: 50%;
  background: var(--felt-deep);
}

.bid-hand {
  flex-direction: var(--bid-flow);
  font-size: var(--bid-font);
}

.bid-hand.is-fist {
  font-size: calc(var(--card) * 0.85);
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
</style>
