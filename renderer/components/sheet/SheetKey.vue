<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import type { Sheet } from '../../../shared/engine';
import { formatChange, hasUnknownTricks, runChange, runSamples } from './sheet-lines';

/** Explains the marks that a sheet has. Screen readers get each cell in words instead. */
defineProps<{ sheet: Sheet }>();
const { t } = useI18n();
</script>

<template>
  <p class="sheet-key" aria-hidden="true">
    <span><span class="sheet-bid is-hit">2</span>{{ t('round.hit') }}</span>
    <span><span class="sheet-bid is-miss">2</span>{{ t('round.miss') }}</span>
    <span v-if="sheet.rows.some(({ result }) => result.changed)"><b>1›2</b>{{ t('sheet.key.changed') }}</span>
    <span><i class="sheet-key-dealer" />{{ t('round.dealer') }}</span>
    <span v-if="hasUnknownTricks(sheet)"><b>?</b>{{ t('sheet.key.unknown') }}</span>
    <span v-for="cell in runSamples(sheet)" :key="String(cell.hit)">
      <b class="sheet-entry-streak" :class="{ 'is-gain': runChange(cell) > 0 }">{{
        formatChange(runChange(cell))
      }}</b>
      {{ t(cell.hit ? 'sheet.key.hits' : 'sheet.key.streak') }}
    </span>
    <span v-if="sheet.rows.some(({ result }) => result.carried)">
      <i class="sheet-key-carried" />{{ t('sheet.carried') }}
    </span>
  </p>
</template>

<style>
.sheet-key {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: 0.2em 1em;
  padding: 0.5em;
  color: var(--text-soft);
  font-size: var(--sheet-small);
}

.sheet-key > span {
  display: inline-flex;
  gap: 0.35em;
  align-items: center;
}

.sheet-key i {
  flex: none;
  width: 1.3em;
  height: 1.3em;
  border: 1px solid var(--edge);
}
</style>
