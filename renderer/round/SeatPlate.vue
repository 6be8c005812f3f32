<script setup lang="ts">
import { Bot, Lightbulb, WifiOff } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import PlayerMark from '../components/base/PlayerMark.vue';
import BidHand from '../components/bids/BidHand.vue';
import PlayingCard from '../components/cards/PlayingCard.vue';
import SuitIcon from '../components/cards/SuitIcon.vue';
import { formatChange, formatPoints } from '../components/sheet/points';
import DealerChip from './DealerChip.vue';
import type { SeatView } from './table-view';
import { seatSentence, tricksTone } from './wording';

/** A player's face, name and tricks. It is 3 em high. The slot takes the name's line. */
const { seat } = defineProps<{
  seat: SeatView;
  /** Shows the back of a card that is held to the forehead. */
  showsCard?: boolean;
}>();
const { t } = useI18n();

const bid = computed(() => seat.bid?.bid ?? null);
const points = computed(() => seat.standing && formatPoints(seat.standing.total));
</script>

<template>
  <div
    class="seat-plate"
    :class="{
      'is-awaited': seat.awaited,
      'is-taker': seat.tookTrick,
      'is-turn': seat.awaited === 'turn',
      'is-away': seat.info.away && !seat.info.standIn,
    }"
  >
    <span class="seat-face" aria-hidden="true" data-overlaps>
      <PlayerMark :player="seat.info" :mood="seat.mood" />
      <svg v-if="seat.standing?.leads" class="seat-crown" viewBox="0 0 24 20">
        <path d="M4 18 1.5 5l6 4.5L12 1.5l4.5 8 6-4.5L20 18Z" />
      </svg>
      <PlayingCard v-if="showsCard && seat.wearsCard" class="seat-forehead" :card="null" decorative />
      <DealerChip v-if="seat.deals" />
      <Bot v-if="seat.info.standIn || seat.info.kind === 'bot'" class="seat-badge" />
      <WifiOff v-else-if="seat.info.away" class="seat-badge" />
      <Lightbulb v-else-if="seat.info.hints" class="seat-badge seat-hints" :stroke-width="2.75" />
      <BidHand v-if="seat.bid && bid === null && !seat.fist" class="seat-sealed" :bid="null" />
      <SuitIcon v-if="seat.follows" class="seat-follows" :suit="seat.follows" disc decorative />
      <b v-if="seat.score" class="seat-pill seat-score" :class="{ 'is-hit': seat.score.hit }">
        {{ seat.score.hit || seat.score.points !== 0 ? formatChange(seat.score.points) : t('round.miss') }}
      </b>
      <b v-else-if="seat.standing?.canWin && bid !== null" class="seat-pill seat-total">{{ points }}</b>
      <b v-if="seat.bust && !seat.score" class="bust-stamp">{{ t('round.bust') }}</b>
    </span>
    <div class="seat-words">
      <slot
        ><p class="seat-name">
          <bdi>{{ seat.info.name }}</bdi>
        </p></slot
      >
      <p
        v-if="bid !== null"
        class="tally"
        :class="[`is-${tricksTone(seat)}`, { 'is-long': Math.max(bid, seat.taken ?? 0) > 9 }]"
        :data-bid="bid"
        :data-taken="seat.taken"
        aria-hidden="true"
      >
        <template v-if="seat.taken !== null"
          >{{ seat.taken }}<small>{{ ` ${t('round.of')} ` }}</small
          >{{ bid }}</template
        >
        <template v-else
          ><small>{{ `${t('round.bids')} ` }}</small
          ><component :is="seat.bid?.struck ? 's' : 'span'">{{ bid }}</component></template
        >
      </p>
      <p v-else-if="points" class="seat-points" :class="{ 'is-long': points.length > 3 }" aria-hidden="true">
        {{ points }}<small>{{ ` ${t('round.pointsShort')}` }}</small>
      </p>
    </div>
    <span class="visually-hidden">{{ seatSentence(seat) }}</span>
  </div>
</template>

<style src="./seat-plate.css"></style>
