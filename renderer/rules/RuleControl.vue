<script setup lang="ts">
// The control for a rule that is on or off, a choice or a number, made from its row and its words.
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { range, RULE_ROWS, type RuleName } from '../../shared/engine';
import BaseSwitch from '../components/base/BaseSwitch.vue';
import SegmentedChoice from '../components/base/SegmentedChoice.vue';
import NumberField from './NumberField.vue';

type Value = string | number | boolean | null;

/** A `hint` replaces the one among the rule's words. */
const { name, hint } = defineProps<{ name: RuleName; hint?: string }>();
const value = defineModel<Value>({ required: true });
const { t, te } = useI18n();

/** A number with more values than this is typed. */
const MOST_BUTTONS = 5;

const values = computed(() => RULE_ROWS[name].values);
const texts = computed(() => ({
  label: t(`rules.rows.${name}.label`),
  hint: hint ?? (te(`rules.rows.${name}.hint`) ? t(`rules.rows.${name}.hint`) : undefined),
}));

const options = computed((): { value: Value; label: string }[] | null => {
  const [set, key] = [values.value, `rules.rows.${name}.options`];
  if (set.kind === 'one-of')
    return set.options.map((option) => ({ value: option, label: t(`${key}.${option}`) }));
  if (set.kind !== 'whole-number' || set.most - set.least >= MOST_BUTTONS) return null;
  return range(set.most - set.least + 1)
    .map((step) => set.least + step)
    .map((n) => ({ value: n, label: te(key) ? t(key, { n }, n) : String(n) }));
});
</script>

<template>
  <SegmentedChoice v-if="options" v-model="value" v-bind="texts" :options="options" />
  <div v-else-if="values.kind === 'whole-number'" :class="{ narrow: !texts.hint }">
    <NumberField v-model="value as number" v-bind="texts" :least="values.least" :most="values.most" />
  </div>
  <BaseSwitch v-else-if="values.kind === 'on-off'" v-model="value as boolean" v-bind="texts" />
</template>
