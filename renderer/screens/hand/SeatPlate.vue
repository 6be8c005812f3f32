<script setup lang="ts">
import { Bot, Check, WifiOff } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import PlayerMark from '../../components/base/PlayerMark.vue';
import BidRings from '../../components/bids/BidRings.vue';
import type { SeatView } from './seats';

const props = defineProps<{ view: SeatView; isCompact: boolean }>();

const { t } = useI18n();

const inWords = computed(() => {
  const { player, deals, hasBid, bid, taken, total } = props.view;
  const standing = (): string => {
    if (bid === null) return t(hasBid ? 'cards.sealed' : 'hand.seat.noBid');
    return taken === null ? t('cards.bid', { bid }) : t('cards.takenOfBid', { taken, bid });
  };
  const presence = player.standIn ? t('common.standIn') : player.away && t('common.away');
  return [standing(), deals && t('hand.seat.dealer'), presence, t('hand.seat.points', total)]
    .filter(Boolean)
    .join('. ');
});
</script>

<template>
  <div
    class="plate"
    :class="{ 'is-you': view.isYou, 'is-awaited': view.isAwaited, 'is-away': view.player.away }"
  >
    <p class="who">
      <PlayerMark :look="view.player.look" />
      <bdi>{{ view.isYou ? t('hand.seat.you') : view.player.name }}</bdi>
    </p>
    <p class="visually-hidden">{{ inWords }}</p>
    <p class="standing" aria-hidden="true">
      <span v-if="view.deals" class="dealer" :title="t('hand.seat.dealer')">{{
        t('hand.seat.dealerLetter')
      }}</span>
      <span class="tally" :data-bid="view.bid" :data-taken="view.taken">
        <template v-if="view.taken !== null"
          >{{ view.taken }}<small>{{ t('hand.seat.of') }}</small
          >{{ view.bid }}</template
        >
        <s v-else-if="view.mustChange">{{ view.bid }}</s>
        <template v-else-if="view.bid !== null">{{ view.bid }}</template>
        <Check v-else-if="view.hasBid" :stroke-width="3" />
        <template v-else>…</template>
      </span>
    </p>
    <Bot v-if="view.player.standIn" class="presence" aria-hidden="true" />
    <WifiOff v-else-if="view.player.away" class="presence" aria-hidden="true" />
    <p v-if="!isCompact" class="detail" aria-hidden="true">
      <BidRings
        v-if="view.bid !== null && view.spot.kind !== 'score'"
        :bid="view.bid"
        :taken="view.taken ?? 0"
        decorative
      />
      <template v-else>{{ t('hand.seat.points', view.total) }}</template>
    </p>
  </div>
</template>

<style scoped>
.plate {
  position: relative;
  display: flex;
  flex: none;
  flex-direction: column;
  justify-content: center;
  height: var(--plate-height);
  padding: 0 0.2em;
  border: 2px solid #2c5c4e;
  border-radius: var(--radius-m);
  background: var(--felt-deep);
  line-height: 1.15;
}

p {
  display: flex;
  gap: 0.22em;
  align-items: center;
  justify-content: center;
}

.who {
  --mark-size: 0.9em;

  font-size: 0.85em;
  font-weight: 620;
}

bdi {
  overflow: hidden;
  line-height: 1.25;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.tally {
  display: inline-flex;
  align-items: baseline;
  font-size: 1.15em;
  font-variant-numeric: tabular-nums;
  font-weight: 760;
}

small {
  margin: 0 0.28em;
  font-size: 0.62em;
  font-weight: 450;
}

.tally svg {
  width: 1em;
  height: 1em;
}

.presence {
  position: absolute;
  right: -4px;
  bottom: -0.55em;
  z-index: 1;
  width: 1.3em;
  height: 1.3em;
  padding: 0.18em;
  border-radius: 50%;
  background: var(--card-red);
  color: #fff;
}

.dealer {
  flex: none;
  width: 1.45em;
  border-radius: 50%;
  background: var(--cream);
  color: var(--ink);
  font-size: 0.7em;
  font-weight: 800;
  line-height: 1.45;
  text-align: center;
}

.detail {
  height: 1.3em;
  font-size: 0.75em;
  white-space: nowrap;
}

.bid-rings {
  flex-wrap: nowrap;
  min-width: 0;
}

.bid-rings :deep(svg) {
  flex: 0 1 auto;
  min-width: 0;
}

.is-you {
  border-color: var(--edge);
}

.is-away {
  border-color: var(--bad);
  border-style: dashed;
}

.is-awaited {
  --ring-extra: var(--card-red);

  background: var(--cream);
  color: var(--ink);
}

.is-awaited.is-you {
  border-color: var(--brass);
  background: var(--brass);
}

.is-awaited .dealer {
  background: var(--ink);
  color: var(--cream);
}
</style>
