<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { SheetCell } from '../../../shared/engine';
import { formatChange, formatPoints } from './points';
import type { SheetEntry } from './sheet-layout';

const { entry } = defineProps<{ entry: SheetEntry }>();
const { t } = useI18n();

function outcomeOf({ hit, tricks }: SheetCell): string {
  if (hit) return t('sheet.hit');
  return tricks === null ? t('sheet.missedUnknown') : t('sheet.missed', { tricks });
}

const description = computed(() => {
  const { bid, changedFrom, score } = entry;
  return [
    changedFrom === null ? t('sheet.bid', { bid }) : t('sheet.changedBid', { bid, from: changedFrom }),
    score && outcomeOf(score),
    score?.streakPenalty && t('sheet.streak', { points: score.streakPenalty }),
    score?.runPoints &&
      t(score.hit ? 'sheet.run.hits' : 'sheet.run.misses', { points: formatChange(score.runPoints) }),
    score && t('sheet.totalOf', { total: formatPoints(score.total) }),
  ]
    .filter(Boolean)
    .join(', ');
});
</script>

<template>
  <span class="sheet-entry" role="img" :aria-label="description" :title="description">
    <span class="sheet-entry-bids">
      <span v-if="entry.changedFrom !== null" class="sheet-entry-first">{{ entry.changedFrom }}›</span>
      <span class="sheet-bid" :class="entry.score && (entry.score.hit ? 'is-hit' : 'is-miss')">{{
        entry.bid
      }}</span>
      <span v-if="entry.score?.tricks === null" class="sheet-entry-unknown">?</span>
      <span
        v-if="entry.runChange !== 0"
        class="sheet-entry-streak"
        :class="{ 'is-gain': entry.runChange > 0 }"
        >{{ formatChange(entry.runChange) }}</span
      >
    </span>
    <span v-if="entry.score" class="sheet-entry-total" :class="{ 'is-hit': entry.score.hit }">
      {{ formatPoints(entry.score.total) }}
    </span>
  </span>
</template>

<style>
.sheet-entry {
  display: flex;
  flex-direction: var(--entry-direction);
  justify-content: space-between;
  min-height: var(--entry-height);
  padding: 0.14em var(--entry-inset);
  line-height: 1.1;
  white-space: nowrap;
}

.sheet-entry-bids {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  font-size: var(--sheet-small);
}

.sheet-entry-first {
  color: var(--text-soft);
}

.sheet-bid {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 1.45em;
  height: 1.45em;
  border: 0.09em solid transparent;
  border-radius: 50%;
  font-weight: 650;
  line-height: 1;
  letter-spacing: -0.05em;
}

.sheet-bid.is-hit {
  border-color: currentcolor;
  color: var(--good);
}

.sheet-bid.is-miss {
  position: relative;
}

/* A border, not a background, so that it prints and survives forced colours. */
.sheet-bid.is-miss::after {
  content: '';
  position: absolute;
  top: calc(50% - 0.04em);
  right: 0;
  left: 0;
  border-top: 0.075em solid var(--bad);
  transform: rotate(-24deg);
}

.sheet-entry-streak {
  color: var(--bad);
  font-weight: 650;
  letter-spacing: -0.05em;
}

.sheet-entry-streak.is-gain {
  color: var(--good);
}

/* It takes no width, so that the bids stay in line down the column. */
.sheet-entry-bids .sheet-entry-unknown {
  width: 0;
  color: var(--text-soft);
  transform: translate(-0.15em, -0.15em);
}

.sheet-entry-unknown + .sheet-entry-streak {
  margin-left: 0.45em;
}

.sheet-entry-total {
  align-self: flex-end;
  color: var(--text-soft);
  font-size: var(--sheet-large);
  font-weight: 480;
}

.sheet-entry-total.is-hit {
  color: var(--text);
  font-weight: 720;
}

/* Side by side, the two keep to the middle, or a total would seem to belong to the next player's bid. */
.score-sheet.is-wide .sheet-entry {
  display: grid;
  grid-template-columns: minmax(max-content, 1fr) minmax(max-content, 1.3fr);
  gap: 0.25em;
  align-items: center;
}

.score-sheet.is-wide .sheet-entry-bids {
  justify-content: flex-end;
}

.score-sheet.is-wide .sheet-entry-total {
  justify-self: start;
  min-width: 2.1em;
  align-self: center;
  text-align: right;
}
</style>
