<script setup lang="ts">
import { computed, useTemplateRef, watchEffect } from 'vue';
import ScoreSheet from '../../components/sheet/ScoreSheet.vue';
import { fitsWide, hasRunChange, layOutSheet, totalLength } from '../../components/sheet/sheet-layout';
import type { TableSheet } from '../../components/sheet/table-sheet';
import { useEmSize } from '../../components/use-em-size';

/** One page of the sheet: as much as fits without scrolling. */
const { table, page } = defineProps<{ table: TableSheet; page: number }>();
const emit = defineEmits<{ paged: [pages: number, pageOfGame: number] }>();

/** In em, as the style below fixes them. */
const PINNED_HEIGHT = 7.2;
const MARGIN_WIDTH = 5;
const LINE_HEIGHT = { wide: 1.95, stacked: 3.2 };

const size = useEmSize(useTemplateRef('frame'));
const scale = computed(() => {
  const columns = table.players.length;
  const columnWidth = Math.max(0.7 + 0.9 * totalLength(table.sheet), hasRunChange(table.sheet) ? 5.2 : 0);
  const tightest = size.value.width / (MARGIN_WIDTH + columns * columnWidth);
  return Math.min(1, Math.max(0.68, 5.5 / columns), tightest || 1);
});
const wide = computed(() => fitsWide(table.sheet, size.value.width / scale.value));
const lineHeight = computed(() => LINE_HEIGHT[wide.value ? 'wide' : 'stacked']);

const written = computed(() => layOutSheet(table.sheet).lines.length);
const room = computed(() =>
  Math.max(1, Math.floor((size.value.height / scale.value - PINNED_HEIGHT) / lineHeight.value)),
);
const lines = computed(() => layOutSheet(table.sheet, table.plan, table.current).lines.length);
const pages = computed(() => Math.max(1, Math.ceil(lines.value / room.value)));
/** The lines are shared out evenly, so that no page is left with one or two. */
const perPage = computed(() => Math.max(1, Math.ceil(lines.value / pages.value)));

const part = computed((): [number, number] => [page * perPage.value, (page + 1) * perPage.value]);

watchEffect(() => emit('paged', pages.value, Math.floor(Math.max(0, written.value - 1) / perPage.value)));
</script>

<template>
  <div ref="frame" class="tv-sheet">
    <ScoreSheet
      v-bind="table"
      :part="part"
      :wide="wide"
      :style="{ fontSize: `${scale}em`, '--line-height': `${lineHeight}em` }"
    />
  </div>
</template>

<style>
.tv-sheet {
  flex: 1;
  min-height: 0;
}

.tv-sheet .score-sheet {
  --sheet-small: 1em;
  --sheet-large: 1.25em;
  --margin-width: 5em;
  --entry-inset: 0.3em;
  --entry-height: 0;

  max-width: calc(6em + var(--columns) * 11em);
  margin-inline: auto;
  overflow: hidden;
  border-radius: 0.5em;
  box-shadow: 0 0.4em 1.2em rgb(0 0 0 / 45%);
}

.tv-sheet .score-sheet table {
  min-width: 0;
}

.tv-sheet thead tr,
.tv-sheet tfoot tr {
  height: 3.55em;
}

.tv-sheet tbody tr {
  height: var(--line-height);
}

.tv-sheet .score-sheet .score-sheet-player {
  flex-direction: column;
  gap: 0;
}

.tv-sheet .score-sheet.is-wide .score-sheet-player {
  --sheet-name: 1.4em;

  letter-spacing: -0.04em;
}

.tv-sheet .score-sheet-note {
  flex-wrap: nowrap;
}

.tv-sheet .is-wide tfoot b {
  font-size: 1.6em;
}

.tv-sheet .score-sheet.is-wide {
  --margin-width: 5.4em;
}
</style>
