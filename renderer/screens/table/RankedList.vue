<script setup lang="ts">
import { Check, Crown, Flag, X } from '@lucide/vue';
import { computed, onMounted, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Pace, PlayerInfo } from '../../../shared/protocol';
import { coloursOf } from '../../components/base/player-colours';
import PlayerMark from '../../components/base/PlayerMark.vue';
import { useMotion } from '../../components/motion';
import { formatChange, formatPoints } from '../../components/sheet/points';
import { steady } from '../../round/steady';
import { useCountUp } from './use-count-up';
import type { Rank } from './ranks';

/** It opens as it stood before the round. Then the points count up, and people pass each other. */
const { ranks, pace } = defineProps<{
  ranks: readonly Rank[];
  players: readonly PlayerInfo[];
  /** Marked as able to win. */
  contenders: readonly number[];
  pace: Pace;
}>();

const COUNT = { ms: 800, delay: 250 };
const PASS = { ms: 900, delay: 1000 };
const MOST_IN_A_COLUMN = 8;

const { t } = useI18n();
const list = useTemplateRef('list');
const motion = useMotion(() => pace);
const counted = useCountUp(() => motion.animate(list.value, [], COUNT.ms, COUNT.delay));

const rows = computed(() => (ranks.length > MOST_IN_A_COLUMN ? Math.ceil(ranks.length / 2) : ranks.length));
const hasLeader = computed(() => ranks.some(({ place }) => place > 1));
const shownTotals = steady(() =>
  ranks.map(({ total, gain }) => Math.round(total - gain * (1 - counted.value))),
);

/** Bars start at zero, or at the lowest total if that is less. */
function share(total: number): number {
  const totals = ranks.flatMap((rank) => [rank.total, rank.total - rank.gain]);
  const lowest = Math.min(0, ...totals);
  return (total - lowest) / (Math.max(...totals) - lowest || 1);
}

onMounted(() => {
  const items = [...(list.value?.children ?? [])];
  const boxes = items.map((item) => item.getBoundingClientRect());
  ranks.forEach(({ rowBefore, total, gain }, row) => {
    const [from, to] = [boxes[rowBefore], boxes[row]];
    const bar = items[row]?.querySelector('.ranked-bar');
    motion.animate(bar, [{ transform: `scaleX(${share(total - gain)})` }, {}], COUNT.ms, COUNT.delay);
    const place = items[row]?.querySelector('.ranked-place');
    motion.animate(place, [{ opacity: 0 }, {}], 400, PASS.delay + PASS.ms / 2);
    if (!from || !to || from === to) return;
    const transform = `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
    motion.animate(items[row], [{ transform }, {}], PASS.ms, PASS.delay);
  });
});
</script>

<template>
  <ol
    ref="list"
    class="ranked-list plain-list"
    :class="{ 'is-crowded': ranks.length > 5, 'is-split': rows < ranks.length }"
    :style="{ '--rows': rows, '--all-rows': ranks.length }"
    :aria-label="t('story.standings')"
  >
    <li
      v-for="(rank, row) in ranks"
      :key="rank.player"
      :class="{ climbs: rank.rowBefore > row }"
      :data-player="rank.player"
    >
      <i
        class="ranked-bar"
        :style="{
          background: coloursOf(players[rank.player]!).colour,
          transform: `scaleX(${share(rank.total)})`,
        }"
      />
      <b class="ranked-place">
        <Crown
          v-if="rank.place === 1 && hasLeader"
          role="img"
          :aria-label="t('sheet.place', { place: 1 })"
          aria-hidden="false"
        />
        <template v-else>{{ rank.place }}</template>
      </b>
      <PlayerMark :player="players[rank.player]!" :mood="rank.mood" />
      <bdi>{{ players[rank.player]!.name }}</bdi>
      <span v-if="contenders.includes(rank.player)" class="ranked-hope">
        <Flag aria-hidden="true" /><span>{{ t('story.canWin') }}</span>
      </span>
      <span v-if="rank.hit !== null" class="ranked-gain" :class="{ 'is-hit': rank.hit }">
        <component :is="rank.hit ? Check : X" :stroke-width="3.5" aria-hidden="true" />
        {{ formatChange(rank.gain) }}
      </span>
      <b class="ranked-total">{{ formatPoints(shownTotals[row]!) }}</b>
    </li>
  </ol>
</template>

<style>
.ranked-list {
  display: grid;
  flex: 1;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-template-rows: repeat(var(--rows), minmax(0, 4.4em));
  gap: 0.35em 0.8em;
  align-content: center;
  min-height: 0;
}

.ranked-list.is-crowded {
  font-size: 0.72em;
}

.ranked-list li {
  --mark-size: 2.7em;

  position: relative;
  display: flex;
  gap: 0.6em;
  align-items: center;
  padding: 0 0.8em 0.2em 0.5em;
  overflow: hidden;
  border-radius: 0.7em;
  background: #081f1a;
  box-shadow: 0 0.15em 0.5em rgb(0 0 0 / 40%);
  white-space: nowrap;
}

/* Whoever climbs passes in front. */
.ranked-list .climbs {
  z-index: 1;
}

.ranked-list.is-crowded li {
  --mark-size: 2.3em;
}

.ranked-bar {
  position: absolute;
  inset: auto 0 0;
  height: 0.24em;
  transform-origin: 0 0;
}

.ranked-place {
  display: flex;
  flex: none;
  justify-content: center;
  width: 1.3em;
  color: var(--text-soft);
  font-size: 1.5em;
}

.ranked-place .lucide {
  color: #ffe9a8;
  fill: currentcolor;
}

.ranked-list bdi {
  margin-right: auto;
  font-size: 1.7em;
  font-weight: 700;
  letter-spacing: -0.025em;
}

.ranked-hope,
.ranked-gain {
  display: flex;
  flex: none;
  gap: 0.2em;
  align-items: center;
  justify-content: flex-end;
  font-weight: 700;
}

.ranked-hope {
  padding: 0.1em 0.6em;
  border-radius: 1em;
  background: var(--cream);
  color: var(--ink);
}

.ranked-gain {
  min-width: 3.4em;
  color: var(--bad);
  font-size: 1.3em;
}

.ranked-gain.is-hit {
  color: var(--good);
}

.ranked-total {
  flex: none;
  min-width: 2.2em;
  font-size: 2.1em;
  font-weight: 800;
  letter-spacing: -0.04em;
  line-height: 1;
  text-align: right;
}

.is-split .ranked-hope span {
  display: none;
}

@media (max-aspect-ratio: 9/10) {
  .ranked-list,
  .ranked-list.is-crowded {
    grid-template-rows: repeat(var(--all-rows), minmax(0, 5em));
    font-size: 0.8em;
  }

  .ranked-hope span {
    display: none;
  }
}
</style>
