<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { MAX_SCORING_NUMBER, MISS_RULES, type Scoring } from '../../shared/engine';
import BaseSwitch from '../components/base/BaseSwitch.vue';
import SegmentedChoice from '../components/base/SegmentedChoice.vue';
import NumberField from './NumberField.vue';
import { missInWords, STREAK_NUMBERS } from './rule-words';
import RunList from './RunList.vue';

const { scoring } = defineProps<{ scoring: Scoring }>();
const emit = defineEmits<{ change: [scoring: Scoring] }>();
const { t } = useI18n();

const HIT_FIELDS = ['base', 'perTrick', 'zeroBid'] as const;
const USUAL_DOUBLING = 5;
const misses = computed(() => MISS_RULES.map((value) => ({ value, label: t(`picker.miss.${value}`) })));

function set(fields: Partial<Scoring>): void {
  emit('change', { ...scoring, ...fields });
}

function hasPenalty(miss: Scoring['miss']): boolean {
  return miss === 'per-trick-off' || miss === 'growing' || miss === 'doubling';
}

/** A penalty of zero would make the choice do nothing, and one left behind would hide a ready-made choice. */
function setMiss(miss: Scoring['miss']): void {
  set({
    miss,
    penalty: hasPenalty(miss) ? scoring.penalty || (miss === 'doubling' ? USUAL_DOUBLING : 1) : 0,
  });
}
</script>

<template>
  <div class="numbers">
    <NumberField
      v-for="field in HIT_FIELDS"
      :key="field"
      :label="t(`picker.fields.${field}`)"
      :most="MAX_SCORING_NUMBER"
      :model-value="scoring[field]"
      @update:model-value="set({ [field]: $event })"
    />
  </div>
  <BaseSwitch
    :label="t('picker.fields.squared')"
    :hint="t('picker.squaredHint')"
    :model-value="scoring.squared"
    @update:model-value="set({ squared: $event })"
  />
  <SegmentedChoice
    :label="t('picker.fields.miss')"
    :options="misses"
    :model-value="scoring.miss"
    @update:model-value="setMiss"
  />
  <NumberField
    v-if="hasPenalty(scoring.miss)"
    :label="t('picker.fields.penalty')"
    :hint="missInWords(scoring)"
    :most="MAX_SCORING_NUMBER"
    :model-value="scoring.penalty"
    @update:model-value="set({ penalty: $event })"
  />
  <BaseSwitch
    :label="t('picker.fields.streakPenalty')"
    :hint="t('picker.streakHint', STREAK_NUMBERS)"
    :model-value="scoring.streakPenalty"
    @update:model-value="set({ streakPenalty: $event })"
  />
  <RunList :model-value="scoring.runs" @update:model-value="set({ runs: $event })" />
  <NumberField
    :label="t('picker.fields.secondWarning')"
    :hint="t('picker.warningHint')"
    :most="MAX_SCORING_NUMBER"
    :model-value="scoring.secondWarning"
    @update:model-value="set({ secondWarning: $event })"
  />
</template>

<style scoped>
.numbers {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 10rem), 1fr));
  gap: var(--space-3);
  font-size: 1rem;
}
</style>
