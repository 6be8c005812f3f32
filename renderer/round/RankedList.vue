<script setup lang="ts">
import { useRafFn } from '@vueuse/core';
import { Crown, Flag } from '@lucide/vue';
import { computed, onMounted, ref, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { at } from '../../shared/engine';
import { paceFactor, type Pace, type PlayerInfo } from '../../shared/protocol';
import { coloursOf } from '../components/base/player-colours';
import PlayerMark from '../components/base/PlayerMark.vue';
import { useMotion } from '../components/motion';
import { formatChange, formatPoints } from '../components/sheet/points';
import { nameSize } from './name-size';
import type { Rank } from './standings';
import { useBounds } from './use-bounds';

/** It opens as it stood before the round. Then the points count up, and people pass each other. It fills its box. */
const { ranks, players, pace } = defineProps<{
  ranks: readonly Rank[];
  players: readonly PlayerInfo[];
  /** Flagged as able to win. */
  contenders?: readonly number[];
  pace: Pace;
}>();

/** Each step draws the numbers again, so there are few of them. */
const COUNT = { ms: 800, delay: 250, steps: 8 };
/** In the size of a name. A row that is narrower than `width` leaves the round's points out. */
const ROW = { height: 2.25, width: 17, widest: 26 };
const LOWEST_ROW_PX = 28;
/** Two columns in less than this would break the names. */
const NARROWEST_SPLIT_PX = 400;
const MOST_IN_A_COLUMN = 8;

const { t } = useI18n();
const list = useTemplateRef('list');
const bounds = useBounds(list);
const motion = useMotion(() => pace);

const grid = computed(() => {
  const { width, height } = bounds.value;
  const isSplit =
    width > Math.max(height, NARROWEST_SPLIT_PX) &&
    (ranks.length > MOST_IN_A_COLUMN || height / ranks.length < LOWEST_ROW_PX);
  const columns = isSplit ? 2 : 1;
  const rows = Math.ceil(ranks.length / columns);
  const fontSize = Math.min(
    height / Math.max(rows, 4.5) / ROW.height,
    Math.max(13, width / columns / ROW.width),
  );
  return { rows, fontSize, rowWidth: Math.min(ROW.widest, width / columns / fontSize) };
});
const isCompact = computed(() => grid.value.rowWidth < ROW.width - 2);
const hasLeader = computed(() => ranks.some(({ place }) => place > 1));

/** Bars start at zero, or at the lowest total if that is less. */
function share(total: number): number {
  const totals = ranks.flatMap((rank) => [rank.total, rank.total - rank.gain]);
  const lowest = Math.min(0, ...totals);
  return (total - lowest) / (Math.max(...totals) - lowest || 1);
}

function rowStyle({ player, rowBefore, total, gain }: Rank, row: number): Record<string, string | number> {
  const { rows, rowWidth } = grid.value;
  const across = Math.floor(rowBefore / rows) - Math.floor(row / rows);
  return {
    '--from': `translate(${100 * across}%, ${100 * ((rowBefore % rows) - (row % rows))}%)`,
    '--share': share(total),
    '--share-before': share(total - gain),
    '--colour': coloursOf(at(players, player)).colour,
    '--name-size': nameSize(at(players, player).name, rowWidth - (isCompact.value ? 7 : 11), 0.7),
  };
}

const counted = ref(motion.isStill() ? 1 : 0);
let counting: Animation | undefined;
const frames = useRafFn(
  () => {
    const progress = counting?.effect?.getComputedTiming().progress ?? 1;
    counted.value = Math.floor(progress * COUNT.steps) / COUNT.steps;
    if (progress === 1) frames.pause();
  },
  { immediate: counted.value === 0 },
);
onMounted(() => (counting = motion.animate(list.value, [], COUNT.ms, COUNT.delay)));
</script>

<template>
  <div ref="list" class="ranked-list" :style="{ '--pace': paceFactor(pace) }">
    <ol
      class="plain-list"
      :style="{ '--rows': grid.rows, '--row-width': `${grid.rowWidth}em`, fontSize: `${grid.fontSize}px` }"
      :aria-label="t('round.standings')"
    >
      <li
        v-for="(rank, row) in ranks"
        :key="rank.player"
        :class="{ climbs: rank.rowBefore > row, moves: rank.rowBefore !== row }"
        :style="rowStyle(rank, row)"
        :data-player="rank.player"
      >
        <b class="ranked-place">
          <Crown
            v-if="rank.place === 1 && hasLeader"
            role="img"
            :aria-label="t('round.leadsGame')"
            aria-hidden="false"
          />
          <template v-else>{{ rank.place }}</template>
        </b>
        <PlayerMark :player="at(players, rank.player)" :mood="rank.mood" />
        <span class="ranked-name">
          <bdi>{{ at(players, rank.player).name }}</bdi>
          <Flag
            v-if="contenders?.includes(rank.player)"
            role="img"
            :aria-label="t('round.canWin')"
            aria-hidden="false"
          />
          <i class="ranked-bar" :class="{ grows: rank.gain !== 0 }" />
        </span>
        <span v-if="rank.hit !== null && !isCompact" class="ranked-gain" :class="{ 'is-hit': rank.hit }">
          {{ rank.hit || rank.gain !== 0 ? formatChange(rank.gain) : t('round.miss') }}
        </span>
        <b class="ranked-total">{{ formatPoints(Math.round(rank.total - rank.gain * (1 - counted))) }}</b>
      </li>
    </ol>
  </div>
</template>

<style>
.ranked-list {
  position: relative;
  flex: 1;
  min-height: 0;
}

.ranked-list ol {
  position: absolute;
  inset: 0;
  display: grid;
  grid-auto-columns: var(--row-width);
  grid-auto-flow: column;
  grid-template-rows: repeat(var(--rows), 2.25em);
  place-content: center;
}

.ranked-list li {
  --mark-size: 1.9em;

  display: flex;
  gap: 0.4em;
  align-items: center;
  padding: 0 0.5em 0 0.3em;
  /* Solid, so that one row hides another as it passes. */
  border-block: 0.06em solid transparent;
  border-radius: 1.2em;
  background: var(--felt-deep) padding-box;
  line-height: 1;
}

.ranked-list .moves {
  animation: rank-passes calc(var(--pace) * 900ms) ease-in-out calc(var(--pace) * 1100ms) backwards;
}

/* Whoever climbs passes in front. */
.ranked-list .climbs {
  z-index: 1;
}

@keyframes rank-passes {
  from {
    transform: var(--from);
  }
}

.ranked-place {
  display: flex;
  flex: none;
  justify-content: center;
  width: 1.2em;
  color: var(--text-soft);
  font-size: 0.85em;
}

/* The new places are told once people have come to them. */
.moves .ranked-place {
  animation: rank-appears calc(var(--pace) * 300ms) calc(var(--pace) * 1800ms) backwards;
}

@keyframes rank-appears {
  from {
    opacity: 0;
  }
}

.ranked-list .lucide {
  width: 1em;
  height: 1em;
  color: #ffe58f;
  fill: currentcolor;
}

.ranked-name {
  position: relative;
  display: flex;
  flex: 1;
  gap: 0.3em;
  align-items: center;
  min-width: 0;
  height: 1.8em;
  padding-bottom: 0.4em;
}

.ranked-name bdi {
  font-size: calc(var(--name-size) * 1em);
  font-weight: 650;
  letter-spacing: -0.025em;
  overflow-wrap: anywhere;
}

.ranked-name .lucide {
  color: var(--cream);
  font-size: 0.7em;
}

.ranked-bar {
  position: absolute;
  inset: auto 0 0;
  height: 0.2em;
  border-radius: 0.1em;
  background: var(--colour);
  transform: scaleX(var(--share));
  transform-origin: 0 0;
}

.ranked-bar.grows {
  animation: rank-grows calc(var(--pace) * 800ms) var(--ease) calc(var(--pace) * 250ms) backwards;
}

@keyframes rank-grows {
  from {
    transform: scaleX(var(--share-before));
  }
}

.ranked-gain {
  flex: none;
  width: 3em;
  color: var(--text-soft);
  font-size: 0.75em;
  text-align: right;
  white-space: nowrap;
}

.ranked-gain.is-hit {
  color: var(--good);
  font-weight: 800;
}

.ranked-total {
  flex: none;
  min-width: 2em;
  font-size: 1.35em;
  font-weight: 800;
  letter-spacing: -0.04em;
  text-align: right;
}
</style>
