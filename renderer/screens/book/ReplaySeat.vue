<script setup lang="ts">
import { Star } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { ReplayFrame } from '../../../shared/analysis/replay';
import { at } from '../../../shared/engine';
import type { OpenRound } from '../../../shared/protocol/review';
import PlayerMark from '../../components/base/PlayerMark.vue';
import BidRings from '../../components/bids/BidRings.vue';
import PlayingCard from '../../components/cards/PlayingCard.vue';
import type { SheetPlayer } from '../../components/sheet/sheet-lines';
import CardFan from './CardFan.vue';

const { seat, round, frame } = defineProps<{
  player: SheetPlayer;
  seat: number;
  round: OpenRound;
  frame: ReplayFrame;
}>();

const { t } = useI18n();
const now = computed(() => at(frame.seats, seat));
const outcome = computed(() => {
  const values = {
    bid: at(round.bids, seat),
    from: round.changed?.from,
    tricks: round.tricks.filter(({ winner }) => winner === seat).length,
  };
  return round.changed?.player === seat ? t('review.changedAndTook', values) : t('review.bidAndTook', values);
});
</script>

<template>
  <li class="replay-seat" :class="{ latest: frame.last?.seat === seat }">
    <div class="who">
      <b
        ><PlayerMark :look="player.look" /> <bdi>{{ player.name }}</bdi></b
      >
      <span class="soft">{{ outcome }}{{ round.dealer === seat ? ` · ${t('sheet.dealer')}` : '' }}</span>
      <BidRings :bid="at(round.bids, seat)" :taken="now.taken" />
    </div>
    <CardFan class="hand" :cards="at(round.hands, seat)" :held="now.hand" :label="t('review.inHand')" />
    <div class="on-table" role="group" :aria-label="t('review.onTable')" data-overlaps>
      <PlayingCard v-if="now.onTable" :key="now.onTable" class="played" :card="now.onTable" />
      <Star
        v-if="frame.ahead === seat"
        class="ahead"
        role="img"
        aria-hidden="false"
        :aria-label="t('review.replay.ahead')"
      />
    </div>
  </li>
</template>

<style scoped>
.replay-seat {
  --card-width: clamp(2.75rem, (var(--window-height) - 24rem) / var(--seats) / 1.6, 4.5rem);

  display: grid;
  grid-template: 'who table hand' / minmax(0, min(15rem, 28%)) auto minmax(0, 1fr);
  gap: var(--space-1) var(--space-6);
  align-items: center;
  padding: 7px var(--space-2);
  border-top: 1px solid var(--line);
}

.latest {
  background: var(--tint);
}

.who {
  display: grid;
  grid-area: who;
  justify-items: start;
  line-height: 1.25;
  overflow-wrap: anywhere;
}

.hand {
  grid-area: hand;
}

.on-table {
  position: relative;
  grid-area: table;
  width: var(--card-width);
  height: calc(var(--card-width) * 1.4);
  border-radius: 5px;
  background: var(--felt-deep);
  box-shadow:
    0 0 0 3px var(--felt-deep),
    0 0 0 4px var(--edge);
}

.played {
  position: relative;
  z-index: 0;
  animation: land 220ms var(--ease);
}

.ahead {
  position: absolute;
  top: -5px;
  right: -8px;
  padding: 3px;
  border-radius: 50%;
  background: var(--felt-deep);
  fill: currentColor;
}

@keyframes land {
  from {
    transform: translateX(3rem);
  }
}

@media (max-width: 700px) {
  .replay-seat {
    --card-width: min(2.75rem, 14vw);

    grid-template: 'who who' 'table hand' / auto minmax(0, 1fr);
    column-gap: var(--space-4);
    padding-inline: 6px;
  }

  .who {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    align-items: center;
  }
}
</style>
