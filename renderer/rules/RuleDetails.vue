<script setup lang="ts">
// Every rule that applies, in the order of its row. Most get a RuleControl; the ladder and the lists have their own.
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import {
  checkRules,
  MAX_HAND,
  MIN_PLAYERS,
  range,
  RULE_NAMES,
  RULE_ROWS,
  ruleApplies,
  ruleValue,
  schedule,
  TOPICS,
  type Mode,
  type RuleName,
  type Rules,
  type RulesProblem,
  type RuleValues,
} from '../../shared/engine';
import SelectField from '../components/base/SelectField.vue';
import SegmentedChoice from '../components/base/SegmentedChoice.vue';
import LadderField from './LadderField.vue';
import { missInWords, STREAK_NUMBERS } from './rule-words';
import RuleControl from './RuleControl.vue';
import RuleProblem from './RuleProblem.vue';
import type { RulesDraft } from './rules-draft';
import RunList from './RunList.vue';
import TrumpOrder from './TrumpOrder.vue';

const { draft, players, mode } = defineProps<{ draft: RulesDraft; players: number; mode: Mode }>();
const { t } = useI18n();
const rules = computed(() => draft.rules.value);

/** A rule that stops the game from starting stays in view, so that it can be changed. */
function isShown(name: RuleName): boolean {
  return ruleApplies(rules.value, name, mode) || Boolean(problems.value[name]);
}

const topics = computed(() =>
  TOPICS.map((topic) => ({
    topic,
    names: RULE_NAMES.filter((name) => RULE_ROWS[name].topic === topic && isShown(name)),
  })),
);

const LADDERS = ['up-down', 'down-up', 'up', 'down', 'typed'] as const;
const ladders = computed(() =>
  LADDERS.map((value) => ({ value, label: t(`rules.rows.ladder.options.${value}`) })),
);
const peaks = computed((): { value: Rules['peak']; label: string }[] => [
  ...range(MAX_HAND).map((step) => ({ value: step + 1, label: t('common.cards', step + 1) })),
  { value: 'whole-deck', label: t('picker.wholeDeck') },
]);
const hints = computed((): Partial<Record<RuleName, string>> => ({
  penalty: missInWords(rules.value.scoring),
  streakPenalty: t('picker.streakHint', STREAK_NUMBERS),
}));
const problems = computed((): Partial<Record<RuleName, RulesProblem | null>> => ({
  ...Object.fromEntries(RULE_NAMES.map((name) => [name, draft.problemAt(name)])),
  decks: checkRules(rules.value, players, mode) === 'decks-need-pad' ? 'decks-need-pad' : null,
}));

/** A typed ladder starts as the one that it replaces, before that has shrunk to the deck. */
function setLadder(ladder: (typeof LADDERS)[number]): void {
  if (ladder !== 'typed') return draft.change({ ladder, hands: null }, 'ladder');
  const plan = schedule(rules.value, rules.value.peak === 'whole-deck' ? players : MIN_PLAYERS);
  draft.set(
    'hands',
    plan.map(({ cards }) => cards),
  );
}
</script>

<template>
  <fieldset v-for="{ topic, names } in topics" :key="topic">
    <legend>{{ t(`rules.topics.${topic}`) }}</legend>
    <template v-for="name in names" :key="name">
      <SegmentedChoice
        v-if="name === 'ladder'"
        :label="t('rules.rows.ladder.label')"
        :options="ladders"
        :model-value="rules.hands ? 'typed' : rules.ladder"
        @update:model-value="setLadder"
      />
      <template v-else-if="name === 'hands'">
        <LadderField
          v-if="rules.hands"
          :model-value="rules.hands"
          @update:model-value="draft.set('hands', $event)"
        />
      </template>
      <SelectField
        v-else-if="name === 'peak'"
        :label="t('rules.rows.peak.label')"
        :options="peaks"
        :model-value="rules.peak"
        @update:model-value="draft.set('peak', $event)"
      />
      <TrumpOrder
        v-else-if="name === 'trumpOrder'"
        :model-value="rules.trumpOrder"
        :once-each="rules.twosAsMarkers"
        @update:model-value="draft.set('trumpOrder', $event)"
      />
      <RunList
        v-else-if="name === 'runs'"
        :model-value="rules.scoring.runs"
        @update:model-value="draft.set('runs', $event)"
      />
      <RuleControl
        v-else
        :name="name"
        :hint="hints[name]"
        :model-value="ruleValue(rules, name)"
        @update:model-value="draft.set(name, $event as RuleValues[typeof name])"
      />
      <RuleProblem v-if="problems[name]" :code="problems[name]" />
    </template>
  </fieldset>
</template>

<style scoped>
fieldset {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-3);
  min-width: 0;
  margin: 0;
  padding: var(--space-2) 0 0;
  border: 0;
  border-top: 1px solid var(--line);
}

fieldset > :deep(:not(legend)) {
  flex: 1 1 100%;
  min-width: 0;
}

/* Numbers that need no hint share a line. */
fieldset > :deep(.narrow) {
  flex-basis: 10rem;
  font-size: 1rem;
}

legend {
  padding: 0 var(--space-2) 0 0;
  color: var(--text-soft);
  font-size: var(--text-s);
  font-weight: 680;
}
</style>
