<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue';
import { computed, nextTick, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { MAX_ROUNDS, MAX_RUNS, MAX_SCORING_NUMBER, RUN_KINDS, type Run } from '../../shared/engine';
import BaseButton from '../components/base/BaseButton.vue';
import SegmentedChoice from '../components/base/SegmentedChoice.vue';
import NumberField from './NumberField.vue';

const runs = defineModel<readonly Run[]>({ required: true });
const { t } = useI18n();
const list = useTemplateRef('list');

const FIRST_RUN: Run = { of: 'hits', length: 5, points: 10 };
const kinds = computed(() => RUN_KINDS.map((value) => ({ value, label: t(`picker.runs.of.${value}`) })));

function set(index: number, fields: Partial<Run>): void {
  runs.value = runs.value.map((run, each) => (each === index ? { ...run, ...fields } : run));
}

/** Hits usually give points and misses cost, so the sign follows. */
function setKind(index: number, run: Run, of: Run['of']): void {
  if (of !== run.of)
    set(index, { of, points: of === 'hits' ? Math.abs(run.points) : 0 - Math.abs(run.points) });
}

/** The button that was pressed may be gone, and the keyboard must not lose its place. */
async function changeRows(next: readonly Run[]): Promise<void> {
  runs.value = next;
  await nextTick();
  if (!list.value?.contains(document.activeElement)) list.value?.focus({ preventScroll: true });
}

function add(): void {
  const last = runs.value.at(-1);
  void changeRows([
    ...runs.value,
    last ? { ...last, length: Math.min(last.length + 1, MAX_ROUNDS) } : FIRST_RUN,
  ]);
}
</script>

<template>
  <div ref="list" class="run-list" role="group" tabindex="-1" :aria-label="t('rules.rows.runs.label')">
    <div>
      <p class="title">{{ t('rules.rows.runs.label') }}</p>
      <p class="soft">{{ t('picker.runs.hint', { most: MAX_RUNS }) }}</p>
    </div>
    <div
      v-for="(run, index) in runs"
      :key="index"
      class="run"
      role="group"
      :aria-label="t('picker.runs.one', { n: index + 1 })"
    >
      <div class="kind">
        <SegmentedChoice
          hide-label
          :label="t('picker.runs.kind')"
          :options="kinds"
          :model-value="run.of"
          @update:model-value="setKind(index, run, $event)"
        />
        <BaseButton
          variant="quiet"
          :icon="Trash2"
          :label="t('picker.runs.remove', { n: index + 1 })"
          @click="changeRows(runs.filter((_, each) => each !== index))"
        />
      </div>
      <NumberField
        :label="t('picker.runs.length')"
        :least="1"
        :most="MAX_ROUNDS"
        :model-value="run.length"
        @update:model-value="set(index, { length: $event })"
      />
      <NumberField
        :label="t('picker.runs.points')"
        :least="-MAX_SCORING_NUMBER"
        :most="MAX_SCORING_NUMBER"
        :model-value="run.points"
        @update:model-value="set(index, { points: $event })"
      />
    </div>
    <div v-if="runs.length < MAX_RUNS">
      <BaseButton :icon="Plus" @click="add">{{ t('picker.runs.add') }}</BaseButton>
    </div>
  </div>
</template>

<style scoped>
.run-list {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
  outline: none;
}

.title {
  font-weight: 600;
}

.run {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-2);
  padding: var(--space-2);
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  font-size: 1rem;
}

.kind {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: var(--space-1);
  align-items: center;
}
</style>
