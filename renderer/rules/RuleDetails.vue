<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import {
  BIDDING_RULES,
  FIRST_LEAD_RULES,
  HOOK_RULES,
  LADDERS,
  MAX_HAND,
  range,
  TRUMP_RULES,
  type WholeRules,
} from '../../shared/engine';
import BaseSwitch from '../components/base/BaseSwitch.vue';
import SegmentedChoice from '../components/base/SegmentedChoice.vue';
import SelectField from '../components/base/SelectField.vue';
import RuleProblem from './RuleProblem.vue';
import type { RulesDraft } from './rules-draft';
import ScoringDetails from './ScoringDetails.vue';

const { draft } = defineProps<{ draft: RulesDraft }>();
const { t } = useI18n();
const rules = computed(() => draft.rules.value);

const peaks = computed((): { value: WholeRules['peak']; label: string }[] => [
  ...range(MAX_HAND).map((step) => ({
    value: step + 1,
    label: t('picker.cards', { n: step + 1 }, step + 1),
  })),
  { value: 'whole-deck', label: t('picker.wholeDeck') },
]);
const trumpProblem = computed(() => draft.problemAt('trump') ?? draft.problemAt('twosAsMarkers'));
const hookProblem = computed(() => draft.problemAt('hook'));

function set<Field extends keyof WholeRules>(field: Field, value: WholeRules[Field]): void {
  const next: WholeRules = { ...rules.value, [field]: value };
  // Only the last to bid can steer the sum, so bidding in turn moves that duty to the dealer.
  const movesHook = field === 'bidding' && next.bidding === 'in-turn' && next.hook === 'left-of-dealer';
  void draft.choose(movesHook ? { ...next, hook: 'dealer' } : next, field);
}

/** What binds a control to a field. */
function bind<Field extends keyof WholeRules>(
  field: Field,
): {
  label: string;
  modelValue: WholeRules[Field];
  'onUpdate:modelValue': (value: WholeRules[Field]) => void;
} {
  return {
    label: t(`picker.fields.${field}`),
    modelValue: rules.value[field],
    'onUpdate:modelValue': (value) => set(field, value),
  };
}

function options<Value extends string>(
  field: string,
  values: readonly Value[],
): { value: Value; label: string }[] {
  return values.map((value) => ({ value, label: t(`picker.${field}.${value}`) }));
}
</script>

<template>
  <fieldset class="stack">
    <legend>{{ t('rules.topics.rounds') }}</legend>
    <SegmentedChoice v-bind="bind('ladder')" :options="options('ladder', LADDERS)" />
    <SelectField v-bind="bind('peak')" :options="peaks" />
    <BaseSwitch v-bind="bind('repeatTurn')" :disabled="rules.ladder === 'up' || rules.ladder === 'down'" />
    <BaseSwitch v-bind="bind('forehead')" />
  </fieldset>
  <fieldset class="stack">
    <legend>{{ t('rules.topics.trump') }}</legend>
    <SegmentedChoice v-bind="bind('trump')" :options="options('trump', TRUMP_RULES)" />
    <RuleProblem v-if="trumpProblem" :code="trumpProblem" />
    <BaseSwitch v-bind="bind('twosAsMarkers')" />
  </fieldset>
  <fieldset class="stack">
    <legend>{{ t('rules.topics.bids') }}</legend>
    <SegmentedChoice v-bind="bind('bidding')" :options="options('bidding', BIDDING_RULES)" />
    <SegmentedChoice v-bind="bind('hook')" :options="options('hook', HOOK_RULES)" />
    <RuleProblem v-if="hookProblem" :code="hookProblem" />
    <BaseSwitch v-bind="bind('hookOneCard')" :disabled="rules.hook === 'none'" />
    <SegmentedChoice v-bind="bind('firstLead')" :options="options('firstLead', FIRST_LEAD_RULES)" />
  </fieldset>
  <fieldset class="stack">
    <legend>{{ t('rules.topics.points') }}</legend>
    <ScoringDetails :scoring="rules.scoring" @change="set('scoring', $event)" />
  </fieldset>
</template>

<style scoped>
fieldset {
  min-width: 0;
  margin: 0;
  padding: var(--space-2) 0 0;
  border: 0;
  border-top: 1px solid var(--line);
}

legend {
  padding: 0 var(--space-2) 0 0;
  color: var(--text-soft);
  font-size: var(--text-s);
  font-weight: 680;
}
</style>
