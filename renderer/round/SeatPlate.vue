<script setup lang="ts">
import { Bot, Check, Crown, Flag, WifiOff, X } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import PlayerMark from '../components/base/PlayerMark.vue';
import BidHand from '../components/bids/BidHand.vue';
import PlayingCard from '../components/cards/PlayingCard.vue';
import { formatChange, formatPoints } from '../components/sheet/points';
import BustStamp from './BustStamp.vue';
import DealerChip from './DealerChip.vue';
import SeatHints from './SeatHints.vue';
import ForeheadCard from './ForeheadCard.vue';
import type { SeatView } from './table-view';
import { seatSentence, tricksTone } from './wording';

/** A large plate also holds the fist and the round's points. A small one leaves those to the seat's spot. */
const { seat, size, hasSpot } = defineProps<{ seat: SeatView; size: 'large' | 'small'; hasSpot: boolean }>();
defineSlots<{ face?(): unknown }>();
const { t } = useI18n();

const isLarge = computed(() => size === 'large');
const bid = computed(() => seat.bid?.bid ?? null);
/** The spot shows the bid until the first card, unless there is no spot or a forehead card lies there. */
const showsBid = computed(() => seat.bid !== null && (!hasSpot || seat.forehead !== undefined));
const showsCount = computed(() => seat.taken !== null || showsBid.value);
/** No plate holds "12 of 12". */
const isLong = computed(() => Math.max(bid.value ?? 0, seat.taken ?? 0) > 9);
</script>

<template>
  <span
    v-for="card in isLarge && !seat.wearsCard ? seat.cardsHeld : 0"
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
      'is-scored': seat.score,
    }"
  >
    <span class="seat-face">
      <PlayerMark :player="seat.info" :mood="seat.mood" />
      <ForeheadCard v-if="isLarge && seat.wearsCard" />
      <Crown v-if="seat.standing?.leads" class="seat-crown" aria-hidden="true" />
      <SeatHints v-if="seat.info.hints" />
      <slot name="face" />
    </span>
    <p class="seat-name">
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
      <b
        class="seat-count tally"
        :class="[`is-${tricksTone(seat)}`, { 'is-long': isLong }]"
        :data-bid="isLarge ? undefined : bid"
        :data-taken="seat.taken"
      >
        <template v-if="seat.taken !== null"
          >{{ seat.taken }}<i>{{ isLong ? '/' : t('round.of') }}</i
          >{{ bid }}</template
        >
        <template v-else-if="showsBid">
          <s v-if="seat.bid?.struck">{{ bid }}</s>
          <Check v-else-if="bid === null" :stroke-width="3" />
          <template v-else>{{ bid }}</template>
        </template>
      </b>
      <b v-if="isLarge && seat.score" class="seat-points">
        <component :is="seat.score.hit ? Check : X" :stroke-width="3.5" />{{
          formatChange(seat.score.points)
        }}
      </b>
    </div>

    <BustStamp v-if="seat.bust && !seat.score" />
    <p v-if="seat.standing && (isLarge || !showsCount)" class="seat-total" aria-hidden="true">
      {{ t('round.shortPoints', { points: formatPoints(seat.standing.total) }) }}
    </p>
    <span
      v-if="seat.info.standIn || seat.info.away"
      class="seat-away"
      :class="isLarge ? 'seat-tab' : 'seat-chip'"
      aria-hidden="true"
    >
      <component :is="seat.info.standIn ? Bot : WifiOff" />
      <template v-if="isLarge">{{ t(seat.info.standIn ? 'round.standIn' : 'common.away') }}</template>
    </span>
    <span
      v-if="seat.deals"
      class="seat-dealer"
      :class="isLarge ? 'seat-tab' : 'seat-chip'"
      :title="t('round.dealer')"
      aria-hidden="true"
    >
      <DealerChip /><template v-if="isLarge">{{ t('round.dealer') }}</template>
    </span>
    <span
      v-if="seat.willLead && !isLarge"
      class="seat-leader seat-chip"
      :title="t('round.willLead')"
      aria-hidden="true"
    >
      <Flag />
    </span>
  </div>
</template>

<style src="./seat-plate.css"></style>
