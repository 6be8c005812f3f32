<script setup lang="ts">
import { Bot, Check, Crown, WifiOff, X } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import PlayerMark from '../components/base/PlayerMark.vue';
import BidHand from '../components/bids/BidHand.vue';
import BidRings from '../components/bids/BidRings.vue';
import PlayingCard from '../components/cards/PlayingCard.vue';
import { formatChange, formatPoints } from '../components/sheet/sheet-lines';
import type { Arrangement } from './seating/arrangement';
import type { SeatView } from './table-view';
import { seatSentence, tricksVerdict } from './wording';

/** A large plate also holds the fist and the round's points. A small one leaves those to the seat's spot. */
const { seat, size } = defineProps<{ seat: SeatView; size: Arrangement['plates'] }>();
const { t } = useI18n();

const isLarge = computed(() => size === 'large');
const bid = computed(() => seat.bid?.bid ?? null);
const verdict = computed(() => (isLarge.value ? tricksVerdict(seat) : null));
const showsRings = computed(() => size !== 'compact' && bid.value !== null && !seat.score);
const showsTotal = computed(() => isLarge.value || (size === 'small' && !showsRings.value));

/** The largest rings that fit beside the numbers of a large plate. */
const ringSize = computed(() => {
  const rings = Math.max(bid.value ?? 0, 1) + Math.max(0, (seat.taken ?? 0) - (bid.value ?? 0));
  return `${rings <= 4 ? 1.2 : rings <= 9 ? 1 : rings <= 15 ? 0.68 : 0.56}em`;
});
</script>

<template>
  <span
    v-for="card in isLarge ? seat.cardsHeld : 0"
    :key="card"
    class="seat-held"
    :style="{ '--offset': card - (seat.cardsHeld + 1) / 2 }"
    :data-dealt="card"
  >
    <PlayingCard :card="null" decorative />
  </span>
  <div
    class="seat-plate"
    :class="{
      paper: isLarge && (seat.awaited === 'turn' || seat.score?.hit || seat.tookTrick),
      'is-you': seat.isYou,
      'is-awaited': seat.awaited,
      'is-turn': seat.awaited === 'turn',
      'is-away': seat.info.away,
      'is-hit': seat.score?.hit,
    }"
  >
    <p class="seat-name">
      <PlayerMark :player="seat.info" />
      <bdi>{{ seat.isYou && !isLarge ? t('round.you') : seat.info.name }}</bdi>
      <Bot
        v-if="isLarge && seat.info.kind === 'bot'"
        role="img"
        :aria-label="t('common.bot')"
        aria-hidden="false"
      />
    </p>
    <span class="visually-hidden">{{ seatSentence(seat) }}</span>

    <p v-if="isLarge && !seat.bid" class="seat-waiting" aria-hidden="true">
      {{ t(seat.awaited ? 'round.thinking' : 'round.noBid') }}
    </p>
    <span v-else-if="isLarge && seat.bid && seat.taken === null" class="seat-hand"
      ><BidHand v-bind="seat.bid"
    /></span>
    <div v-else class="seat-tricks" aria-hidden="true">
      <b class="seat-count tally" :data-bid="isLarge ? undefined : bid" :data-taken="seat.taken">
        <template v-if="seat.taken !== null"
          >{{ seat.taken }}<i>{{ isLarge ? '/' : t('round.of') }}</i
          >{{ bid }}</template
        >
        <s v-else-if="seat.bid?.struck">{{ bid }}</s>
        <Check v-else-if="seat.bid && bid === null" :stroke-width="3" />
        <template v-else>{{ bid ?? '…' }}</template>
      </b>
      <b v-if="isLarge && seat.score" class="seat-points">{{ formatChange(seat.score.points) }}</b>
      <BidRings
        v-if="showsRings"
        :bid="bid ?? 0"
        :taken="seat.taken ?? 0"
        :style="isLarge && { fontSize: ringSize }"
        decorative
      />
    </div>

    <p v-if="verdict" class="seat-standing" :class="`is-${verdict.tone}`">
      <component :is="seat.score.hit ? Check : X" v-if="seat.score" aria-hidden="true" />{{ verdict.text }}
    </p>
    <p v-if="seat.standing && showsTotal" class="seat-total" aria-hidden="true">
      <Crown v-if="isLarge && seat.standing.leads" />
      {{
        isLarge
          ? t('round.shortPoints', { points: formatPoints(seat.standing.total) })
          : t('round.points', seat.standing.total)
      }}
    </p>
    <span
      v-if="seat.info.standIn || seat.info.away"
      class="seat-away"
      :class="{ 'seat-tab': isLarge }"
      aria-hidden="true"
    >
      <component :is="seat.info.standIn ? Bot : WifiOff" />
      <template v-if="isLarge">{{ t(seat.info.standIn ? 'round.standIn' : 'common.away') }}</template>
    </span>
    <span
      v-if="seat.deals"
      class="seat-dealer"
      :class="{ 'seat-tab': isLarge }"
      :title="t('round.dealer')"
      aria-hidden="true"
    >
      {{ t(isLarge ? 'round.dealer' : 'round.dealerLetter') }}
    </span>
  </div>
</template>

<style src="./seat-plate.css"></style>
