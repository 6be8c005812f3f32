<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import {
  BIDDING_RULES,
  checkRules,
  FIRST_LEAD_RULES,
  HOOK_RULES,
  LADDERS,
  MAX_DECKS,
  MAX_HAND,
  MAX_NO_TRUMP_HAND,
  MIN_PLAYERS,
  NEXT_DEALER_RULES,
  range,
  schedule,
  TRUMP_RULES,
  type Mode,
  type Rules,
} from '../../shared/engine';
import BaseSwitch from '../components/base/BaseSwitch.vue';
import SegmentedChoice from '../components/base/SegmentedChoice.vue';
import SelectField from '../components/base/SelectField.vue';
import LadderField from './LadderField.vue';
import RuleProblem from './RuleProblem.vue';
import type { RulesDraft } from './rules-draft';
import ScoringDetails from './ScoringDetails.vue';
import TrumpOrder from './TrumpOrder.vue';

const { draft, players, mode } = defineProps<{ draft: RulesDraft; players: number; mode: Mode }>();
const { t } = useI18n();
const rules = computed(() => draft.rules.value);

const peaks = computed((): { value: Rules['peak']; label: string }[] => [
  ...range(MAX_HAND).map((step) => ({
    value: step + 1,
    label: t('common.cards', step + 1),
  })),
  { value: 'whole-deck', label: t('picker.wholeDeck') },
]);
const deckCounts = range(MAX_DECKS).map((step) => ({ value: step + 1, label: String(step + 1) }));
const smallHands = computed(() =>
  range(MAX_NO_TRUMP_HAND + 1).map((value) => ({
    value,
    label: t('picker.noTrumpUpTo', { n: value }, value),
  })),
);
const problems = computed(() => ({
  decks: checkRules(rules.value, players, mode) === 'decks-need-pad' ? ('decks-need-pad' as const) : null,
  trump: draft.problemAt('trump'),
  order: draft.problemAt('trumpOrder'),
  markers: draft.problemAt('twosAsMarkers'),
  hook: draft.problemAt('hook'),
}));

function set<Field extends keyof Rules>(field: Field, value: Rules[Field]): void {
  // Only the last to bid can steer the sum, so bidding in turn moves that duty to the dealer.
  const movesHook = field === 'bidding' && value === 'in-turn' && rules.value.hook === 'left-of-dealer';
  draft.change({ [field]: value, ...(movesHook && { hook: 'dealer' }) }, field);
}

/** A typed ladder starts as the one that it replaces, before that has shrunk to the deck. */
function setLadder(ladder: Rules['ladder'] | 'typed'): void {
  if (ladder !== 'typed') return draft.change({ ladder, hands: null }, 'ladder');
  const plan = schedule(rules.value, rules.value.peak === 'whole-deck' ? players : MIN_PLAYERS);
  set(
    'hands',
    plan.map(({ cards }) => cards),
  );
}

/** What binds a control to a field. */
function bind<Field extends keyof Rules>(
  field: Field,
): {
  label: string;
  modelValue: Rules[Field];
  'onUpdate:modelValue': (value: Rules[Field]) => void;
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
    <SegmentedChoice
      :label="t('picker.fields.ladder')"
      :options="options('ladder', [...LADDERS, 'typed'] as const)"
      :model-value="rules.hands ? 'typed' : rules.ladder"
      @update:model-value="setLadder"
    />
    <LadderField v-if="rules.hands" :model-value="rules.hands" @update:model-value="set('hands', $event)" />
    <template v-else>
      <SelectField v-bind="bind('peak')" :options="peaks" />
      <BaseSwitch v-bind="bind('repeatTurn')" :disabled="rules.ladder === 'up' || rules.ladder === 'down'" />
    </template>
    <SegmentedChoice
      v-bind="bind('decks')"
      :options="deckCounts"
      :hint="problems.decks ? undefined : t('picker.decksHint')"
    />
    <RuleProblem v-if="problems.decks" :code="problems.decks" />
    <SegmentedChoice v-bind="bind('nextDealer')" :options="options('nextDealer', NEXT_DEALER_RULES)" />
    <BaseSwitch v-bind="bind('forehead')" />
  </fieldset>
  <fieldset class="stack">
    <legend>{{ t('rules.topics.trump') }}</legend>
    <SegmentedChoice v-bind="bind('trump')" :options="options('trump', TRUMP_RULES)" />
    <RuleProblem v-if="problems.trump" :code="problems.trump" />
    <template v-if="rules.trump === 'fixed'">
      <TrumpOrder
        :model-value="rules.trumpOrder"
        :once-each="rules.twosAsMarkers"
        @update:model-value="set('trumpOrder', $event)"
      />
      <RuleProblem v-if="problems.order" :code="problems.order" />
      <SegmentedChoice v-bind="bind('noTrumpUpTo')" :options="smallHands" />
    </template>
    <BaseSwitch v-bind="bind('twosAsMarkers')" />
    <RuleProblem v-if="problems.markers" :code="problems.markers" />
  </fieldset>
  <fieldset class="stack">
    <legend>{{ t('rules.topics.bids') }}</legend>
    <SegmentedChoice v-bind="bind('bidding')" :options="options('bidding', BIDDING_RULES)" />
    <SegmentedChoice v-bind="bind('hook')" :options="options('hook', HOOK_RULES)" />
    <RuleProblem v-if="problems.hook" :code="problems.hook" />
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
