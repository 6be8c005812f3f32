<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import HandShape from './HandShape.vue';

/** A bid in fingers beside its numeral. It is 1.3 em high; `--cuff` colours the sleeve. */
const props = defineProps<{
  /** Null is a sealed bid: a fist, and no numeral. */
  bid: number | null;
  /** The bid that was given up, shown struck through. */
  from?: number | null;
  /** Strikes the numeral through, while its player must change it. */
  struck?: boolean;
}>();

const { t } = useI18n();

/** Above ten, the ten that two hands have already shown stands behind them. */
const hands = computed(() => {
  const bid = props.bid ?? 0;
  const count = Math.max(1, Math.ceil(bid / 5));
  return Array.from({ length: count }, (_, index) => ({
    fingers: Math.min(5, bid - 5 * index),
    transform: [
      `translate(${(index % 2) * 76 + (count > 2 && index > 1 ? 22 : 0)} ${count > 2 && index > 1 ? 32 : 0})`,
      count > 2 ? 'scale(0.72)' : '',
      count > 1 && index % 2 === 0 ? 'translate(88 0) scale(-1 1)' : '',
    ].join(' '),
  }));
});

const label = computed(() => {
  const { bid, from } = props;
  if (bid === null) return t('cards.sealed');
  return typeof from === 'number' ? t('cards.changedBid', { bid, from }) : t('cards.bid', { bid });
});
</script>

<template>
  <span class="bid-hand" role="img" :aria-label="label" :data-bid="bid ?? 'sealed'">
    <svg :viewBox="`0 0 ${hands.length > 1 ? 166 : 90} 116`" :class="{ 'bid-hand-pair': hands.length > 1 }">
      <HandShape
        v-for="(hand, index) in hands"
        :key="index"
        :fingers="hand.fingers"
        :transform="hand.transform"
      />
    </svg>
    <s v-if="typeof from === 'number'" class="bid-hand-old">{{ from }}</s>
    <b v-if="bid !== null" :class="{ 'bid-hand-struck': struck }">{{ bid }}</b>
  </span>
</template>

<style>
:where(.bid-hand) {
  display: inline-flex;
  gap: 0.08em;
  align-items: center;
  line-height: 1;
}

.bid-hand svg {
  flex: none;
  width: 1em;
  height: 1.3em;
  overflow: visible;
}

.bid-hand .bid-hand-pair {
  width: 1.6em;
}

.bid-hand b {
  font-weight: 800;
}

.bid-hand-old {
  font-size: 0.6em;
  font-weight: 600;
}

.bid-hand-old,
.bid-hand-struck {
  background: linear-gradient(to top left, transparent 45%, currentcolor 46% 54%, transparent 55%);
  text-decoration: none;
}
</style>
