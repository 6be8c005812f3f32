<script setup lang="ts">
import { ChartLine, NotebookText } from '@lucide/vue';
import { computed, ref, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import LookBack from '../../components/sheet/LookBack.vue';
import RaceChart from '../../components/sheet/RaceChart.vue';
import ScoreSheet from '../../components/sheet/ScoreSheet.vue';
import { fitsWide } from '../../components/sheet/sheet-layout';
import { sheetOfSnapshot } from '../../components/sheet/table-sheet';
import { useEmSize } from '../../components/use-em-size';
import { usePanelsStore } from '../../stores/panels';

const { snapshot } = defineProps<{ snapshot: Snapshot }>();

const { t } = useI18n();
const panels = usePanelsStore();
const size = useEmSize(useTemplateRef('panel'));
const showsRace = ref(false);

const table = computed(() => sheetOfSnapshot(snapshot));
const hasRounds = computed(() => table.value.sheet.rows.length > 0);
</script>

<template>
  <div ref="panel" class="sheet-panel fills-dialog">
    <RaceChart v-if="hasRounds && showsRace" :sheet="table.sheet" :players="table.players" />
    <ScoreSheet v-else v-bind="table" :wide="fitsWide(table.sheet, size.width)" />
    <div v-if="hasRounds" class="sheet-panel-ways">
      <BaseButton :icon="showsRace ? NotebookText : ChartLine" @click="showsRace = !showsRace">
        {{ showsRace ? t('sheet.rounds') : t('sheet.race') }}
      </BaseButton>
      <LookBack :snapshot="snapshot" @open="panels.open" />
    </div>
  </div>
</template>

<style>
.sheet-panel {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  font-size: 1rem;
}

.sheet-panel-ways {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: var(--space-2);
}

.sheet-panel-ways > * {
  flex: 1 1 auto;
}

/* On a phone the sheet needs the dialog's margins too. */
@media (max-width: 560px) {
  .sheet-panel > .score-sheet {
    margin-inline: calc(-1 * var(--gutter, 0px));
  }

  .sheet-panel .sheet-panel-ways > * {
    flex-direction: column;
    gap: 0.1em;
    padding: 0.35em;
    font-size: var(--text-xs);
  }
}
</style>
