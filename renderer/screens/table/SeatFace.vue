<script setup lang="ts">
import { Check, X } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import BidHand from '../../components/bids/BidHand.vue';
import BidRings from '../../components/bids/BidRings.vue';
import { formatChange } from '../../components/sheet/sheet-lines';
import type { SeatState } from './seat-states';

const { seat } = defineProps<{ seat: SeatState }>();
const { t } = useI18n();

const standing = computed(() => {
  const { face, tookTrick } = seat;
  if (face.kind !== 'tricks') return null;
  const needed = face.bid - face.taken;
  const tone = needed > 0 ? 'is-short' : needed < 0 ? 'is-over' : 'is-exact';
  if (tookTrick) return { tone, text: t('table.takesTrick') };
  if (needed === 0) return { tone, text: t('table.exact') };
  return { tone, text: needed > 0 ? t('table.needs', { n: needed }) : t('table.tooMany', { n: -needed }) };
});

/** In em: the largest rings that fit beside the numbers. */
function ringSize(bid: number, taken: number): number {
  const rings = Math.max(bid, 1) + Math.max(0, taken - bid);
  if (rings <= 4) return 1.2;
  if (rings <= 9) return 1;
  return rings <= 15 ? 0.68 : 0.56;
}
</script>

<template>
  <p v-if="seat.face.kind === 'no-bid'" class="seat-waiting">
    {{ seat.awaited ? t('table.thinking') : t('table.noBidYet') }}
  </p>
  <span v-else-if="seat.face.kind === 'hand'" class="seat-hand">
    <BidHand :bid="seat.face.bid" :from="seat.face.from" :struck="seat.mustChange" />
  </span>
  <template v-else>
    <div class="seat-tricks">
      <b class="seat-count" role="img" :aria-label="t('cards.takenOfBid', seat.face)">
        {{ seat.face.taken }}<i>/</i>{{ seat.face.bid }}
      </b>
      <b v-if="seat.face.kind === 'score'" class="seat-points">{{ formatChange(seat.face.points) }}</b>
      <BidRings
        v-else
        :bid="seat.face.bid"
        :taken="seat.face.taken"
        :style="{ fontSize: `${ringSize(seat.face.bid, seat.face.taken)}em` }"
        decorative
      />
    </div>
    <p v-if="standing" class="seat-standing" :class="standing.tone">{{ standing.text }}</p>
    <p v-else-if="seat.face.bid === seat.face.taken" class="seat-standing is-exact">
      <Check aria-hidden="true" />{{ t('sheet.key.hit') }}
    </p>
    <p v-else class="seat-standing is-over"><X aria-hidden="true" />{{ t('sheet.key.miss') }}</p>
  </template>
</template>

<style>
.seat-waiting {
  grid-area: 2 / 1 / 3 / 3;
  align-self: end;
  color: var(--text-soft);
  font-size: 1.2em;
}

.seat-hand {
  z-index: 1;
  display: flex;
  grid-area: 2 / 1 / 4 / 2;
  place-self: center start;
  font-size: 2.9em;
}

/* Two hands, or two bids, reach over the total, so the numbers keep above it. */
.seat-hand .bid-hand-numbers {
  margin-bottom: 0.36em;
}

.seat-hand .bid-hand-pair {
  width: 1.2em;
}

.seat-hand .bid-hand-old {
  color: var(--text-soft);
  font-size: 0.5em;
}

.seat-hand .bid-hand :is(s, b)::after {
  border-top-color: var(--bad);
}

.seat-tricks {
  display: flex;
  grid-area: 2 / 1 / 3 / 3;
  gap: 0.4em;
  align-items: center;
  justify-content: space-between;
}

.seat-count {
  flex: none;
  font-size: 2.4em;
  font-weight: 800;
  line-height: 1;
  letter-spacing: -0.04em;
}

.seat-count i {
  margin-inline: 0.04em;
  color: var(--text-soft);
  font-style: normal;
  font-weight: 300;
}

.seat-tricks .bid-rings {
  --ring-extra: var(--bad);

  justify-content: flex-end;
}

.seat-points {
  color: var(--score-colour);
  font-size: 1.7em;
  font-weight: 800;
  letter-spacing: -0.04em;
}

.seat-standing {
  display: flex;
  grid-area: 3 / 1;
  gap: 0.2em;
  align-items: center;
  font-weight: 600;
}

.seat-standing.is-exact {
  color: var(--good);
}

.seat-standing.is-over {
  color: var(--bad);
}

/* With no fingers up there is room for a larger fist. */
.seat-hand [data-bid='sealed'] {
  transform: scale(1.3);
  transform-origin: 0 100%;
}
</style>
