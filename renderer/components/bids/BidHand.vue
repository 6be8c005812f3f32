<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { range } from '../../../shared/engine';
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

/** Two hands to a row, mirrored like a real pair. Above ten, a second row stands in front. */
const hands = computed(() => {
  const bid = props.bid ?? 0;
  const count = Math.max(1, Math.ceil(bid / 5));
  return range(count).map((index) => {
    const [column, row] = [index % 2, Math.floor(index / 2)];
    const place =
      count > 2
        ? `translate(${column * 72 + row * 30} ${row * 32}) scale(0.72)`
        : `translate(${column * 78} 0)`;
    const mirror = count > 1 && column === 0 ? 'translate(88 0) scale(-1 1)' : '';
    return { fingers: Math.min(5, bid - 5 * index), transform: `${place} ${mirror}` };
  });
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
    <span v-if="bid !== null" class="bid-hand-numbers">
      <s v-if="typeof from === 'number'" class="bid-hand-old">{{ from }}</s>
      <b :class="{ 'bid-hand-struck': struck }">{{ bid }}</b>
    </span>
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

.bid-hand-numbers {
  display: inline-flex;
  gap: 0.32em;
  align-items: center;
}

.bid-hand b {
  font-weight: 800;
}

.bid-hand-old {
  align-self: flex-start;
  font-size: 0.6em;
  font-weight: 500;
}

.bid-hand-old,
.bid-hand-struck {
  position: relative;
  text-decoration: none;
}

.bid-hand-old::after,
.bid-hand-struck::after {
  position: absolute;
  top: 47%;
  left: -0.18em;
  width: calc(100% + 0.36em);
  border-top: max(2px, 0.08em) solid #f2564d;
  border-radius: 1em;
  content: '';
  transform: rotate(-18deg);
}
</style>
