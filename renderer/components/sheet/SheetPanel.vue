<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../../shared/protocol';
import SegmentedChoice from '../base/SegmentedChoice.vue';
import { useEmSize } from '../use-em-size';
import LookBack from './LookBack.vue';
import RaceChart from './RaceChart.vue';
import ScoreSheet from './ScoreSheet.vue';
import { fitsWide } from './sheet-lines';
import { sheetOf } from './sheet-of';

const { snapshot } = defineProps<{ snapshot: Snapshot }>();

const { t } = useI18n();
const size = useEmSize(useTemplateRef('panel'));
const shown = ref<'sheet' | 'race'>('sheet');

const table = computed(() => sheetOf(snapshot));
const hasRounds = computed(() => table.value.sheet.rows.length > 0);
</script>

<template>
  <div ref="panel" class="sheet-panel">
    <SegmentedChoice
      v-if="hasRounds"
      v-model="shown"
      hide-label
      :label="t('sheet.show')"
      :options="[
        { value: 'sheet', label: t('sheet.rounds') },
        { value: 'race', label: t('sheet.race') },
      ]"
    />
    <RaceChart v-if="hasRounds && shown === 'race'" :sheet="table.sheet" :players="table.players" />
    <ScoreSheet v-else v-bind="table" :wide="fitsWide(table.sheet, size.width)" />
    <div class="cluster"><LookBack :snapshot="snapshot" /></div>
  </div>
</template>

<style>
.sheet-panel {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  max-height: max(20rem, var(--window-height) - 8rem);
  font-size: 1rem;
}

.sheet-panel > .cluster > * {
  flex: 1 1 auto;
}

/* On a phone the sheet needs the dialog's margins too. */
@media (max-width: 560px) {
  .sheet-panel > .score-sheet {
    margin-inline: calc(-1 * var(--gutter, 0px));
  }
}
</style>
