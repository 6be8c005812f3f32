<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Sheet } from '../../../shared/engine';
import PlayerMark from '../base/PlayerMark.vue';
import { useEmSize } from '../use-em-size';
import { raceOf } from './race';
import { formatPoints } from './points';
import type { SheetPlayer } from './sheet-layout';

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

const race = computed(() => raceOf(sheet, players, { ...size.value, labelHeight: LABEL_EM * labelSize }));
const percent = (share: number): string => `${100 * share}%`;

const description = computed(() =>
  t('sheet.raceDescription', {
    standings: race.value.runners.map(({ name, total }) => `${name} ${formatPoints(total)}`).join(', '),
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
      <span v-for="{ total, y } in race.levels" :key="total" :style="{ top: percent(y) }">{{
        formatPoints(total)
      }}</span>
    </div>
    <div ref="plot">
      <svg class="race-lines" viewBox="0 0 1 1" preserveAspectRatio="none">
        <path
          v-for="{ total, y } in race.levels"
          :key="total"
          :d="`M0 ${y}H1`"
          :class="{ 'is-zero': !total }"
        />
        <polyline
          v-for="({ line, ink, leads }, rank) in [...race.runners].reverse()"
          :key="rank"
          :points="line.map(({ x, y }) => `${x},${y}`).join(' ')"
          :stroke="ink"
          :class="{ 'is-first': leads }"
        />
      </svg>
      <template v-for="({ marks, name, look, face }, rank) in race.runners" :key="rank">
        <PlayerMark
          v-for="{ x, y } in marks"
          :key="x"
          class="race-mark"
          :player="{ name, look, face }"
          :style="{ left: percent(x), top: percent(y) }"
        />
      </template>
    </div>
    <div>
      <svg class="race-lines" viewBox="0 0 1 1" preserveAspectRatio="none">
        <line
          v-for="({ end, label, ink }, rank) in race.runners"
          :key="rank"
          :y1="end"
          x2="1"
          :y2="label"
          :stroke="ink"
        />
      </svg>
    </div>
    <div class="race-labels">
      <span
        v-for="({ name, look, face, total, label, ink }, rank) in race.runners"
        :key="rank"
        :style="{ top: percent(label), color: ink }"
      >
        <PlayerMark :player="{ name, look, face }" />
        <bdi>{{ name }}</bdi>
        <b>{{ formatPoints(total) }}</b>
      </span>
    </div>
    <div class="race-rounds">
      <span v-for="{ round, x } in race.rounds" :key="round" :style="{ left: percent(x) }">{{ round }}</span>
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
  --mark-size: 1.1em;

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
