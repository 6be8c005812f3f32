<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { at, type Sheet } from '../../../shared/engine';
import { lookOf } from '../base/looks';
import PlayerMark from '../base/PlayerMark.vue';
import { useEmSize } from '../use-em-size';
import { multiplesBetween, raceLine, roundStep, spread } from './race';
import { formatPoints, type SheetPlayer } from './sheet-lines';

/** The totals, round by round, on paper. Sized by the font around it, unless CSS gives it a height. */
const {
  sheet,
  players,
  labelSize = 1,
} = defineProps<{
  sheet: Sheet;
  players: readonly SheetPlayer[];
  /** The names' size in em. */
  labelSize?: number;
}>();

const LABEL_EM = 1.3;

const { t } = useI18n();
const size = useEmSize(useTemplateRef('plot'));

const rounds = computed(() => Math.max(1, sheet.rows.length));
const race = computed(() => players.map((_, player) => raceLine(sheet, player)));
const bounds = computed(() => {
  const totals = race.value.flat().map(({ total }) => total);
  return { least: Math.min(0, ...totals), most: Math.max(10, ...totals) };
});

/** Both in per cent of the plot. */
const across = (round: number): number => (100 * round) / rounds.value;
const down = (total: number): number =>
  (100 * (bounds.value.most - total)) / (bounds.value.most - bounds.value.least);

const levels = computed(() => {
  const { least, most } = bounds.value;
  return multiplesBetween(least, most, roundStep(most - least, size.value.height / 2.2));
});
const roundTicks = computed(() =>
  multiplesBetween(1, sheet.rows.length, roundStep(rounds.value, size.value.width / 2.2)),
);

const runners = computed(() => {
  const ranked = players
    .map((player, index) => ({ ...player, index, total: at(sheet.totals, index) }))
    .sort((a, b) => b.total - a.total);
  const gap = Math.min((LABEL_EM * labelSize) / size.value.height, 1 / Math.max(1, players.length - 1));
  const labels = spread(
    ranked.map(({ total }) => down(total) / 100),
    gap,
  );
  // Each line carries its player's shape, at rounds where few of the others do.
  const markEvery = Math.max(2, Math.min(players.length, Math.ceil(rounds.value / 2)));
  return ranked.map((runner, rank) => {
    const line = at(race.value, runner.index);
    return {
      ...runner,
      ink: lookOf(runner.look).ink,
      points: line.map(({ round, total }) => `${across(round)},${down(total)}`).join(' '),
      marks: line.filter(
        ({ round }) => round > 0 && round < rounds.value && (round + rank) % markEvery === 0,
      ),
      label: 100 * at(labels, rank),
    };
  });
});

const description = computed(() =>
  t('sheet.raceDescription', {
    standings: runners.value.map(({ name, total }) => `${name} ${formatPoints(total)}`).join(', '),
  }),
);
</script>

<template>
  <div
    class="race-chart"
    role="img"
    :aria-label="description"
    :style="{ minHeight: `${players.length * LABEL_EM * labelSize + 2}em`, '--race-label': `${labelSize}em` }"
  >
    <div class="race-levels">
      <span v-for="level in levels" :key="level" :style="{ top: `${down(level)}%` }">
        {{ formatPoints(level) }}
      </span>
    </div>
    <div ref="plot">
      <svg class="race-lines" viewBox="0 0 100 100" preserveAspectRatio="none">
        <path
          v-for="level in levels"
          :key="level"
          :d="`M0 ${down(level)}H100`"
          :class="{ 'is-zero': !level }"
        />
        <polyline
          v-for="{ index, points, ink } in [...runners].reverse()"
          :key="index"
          :points="points"
          :stroke="ink"
          :class="{ 'is-first': sheet.places[index] === 1 }"
        />
      </svg>
      <template v-for="{ index, marks, look } in runners" :key="index">
        <PlayerMark
          v-for="{ round, total } in marks"
          :key="round"
          class="race-mark"
          :look="look"
          :style="{ left: `${across(round)}%`, top: `${down(total)}%` }"
        />
      </template>
    </div>
    <div>
      <svg class="race-lines" viewBox="0 0 1 100" preserveAspectRatio="none">
        <line
          v-for="{ index, total, label, ink } in runners"
          :key="index"
          :y1="down(total)"
          x2="1"
          :y2="label"
          :stroke="ink"
        />
      </svg>
    </div>
    <div class="race-labels">
      <span
        v-for="{ index, name, look, total, label, ink } in runners"
        :key="index"
        :style="{ top: `${label}%`, color: ink }"
      >
        <PlayerMark :look="look" />
        <bdi>{{ name }}</bdi>
        <b>{{ formatPoints(total) }}</b>
      </span>
    </div>
    <div class="race-rounds">
      <span v-for="round in roundTicks" :key="round" :style="{ left: `${across(round)}%` }">{{ round }}</span>
    </div>
    <span class="race-axis">{{ t('sheet.raceAxis') }}</span>
  </div>
</template>

<style>
:where(.race-chart) {
  height: 19em;
}

.race-chart {
  display: grid;
  grid-template: minmax(0, 1fr) 1.3em / 2.7em minmax(0, 1fr) 1em fit-content(40%);
  row-gap: 0.6em;
  padding-top: 0.7em;
  line-height: 1.25;
  white-space: nowrap;
}

.race-chart > div {
  position: relative;
}

.race-chart > div > * {
  position: absolute;
}

.race-lines {
  width: 100%;
  height: 100%;
  overflow: visible;
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.race-lines * {
  stroke-width: max(1px, 0.05em);
  vector-effect: non-scaling-stroke;
}

.race-lines path {
  stroke: var(--line);
}

.race-lines .is-zero {
  stroke: var(--edge);
}

.race-lines polyline {
  stroke-width: 0.12em;
}

.race-lines .is-first {
  stroke-width: 0.22em;
}

.race-mark {
  --mark-size: 0.8em;

  transform: translate(-50%, -50%);
}

.race-levels span,
.race-rounds span,
.race-axis {
  color: var(--text-soft);
  font-size: var(--race-small, 0.85em);
}

.race-levels span {
  right: 0.4em;
  transform: translateY(-50%);
}

/* All in one cell, so that the column is as wide as the longest. */
.race-labels {
  display: grid;
  grid-template: 100% / minmax(0, 1fr);
  min-width: 0;
}

.race-chart > .race-labels > span {
  position: relative;
  display: flex;
  grid-area: 1 / 1;
  align-self: start;
  gap: 0.25em;
  align-items: center;
  max-width: 100%;
  font-size: var(--race-label);
  font-weight: 600;
  transform: translateY(-50%);
}

.race-labels bdi {
  margin-top: -0.15em;
  padding-top: 0.15em;
  overflow: hidden;
  text-overflow: ellipsis;
}

.race-rounds {
  grid-column: 2;
}

.race-rounds span {
  transform: translateX(-50%);
}

.race-axis {
  grid-column: 4;
}
</style>
