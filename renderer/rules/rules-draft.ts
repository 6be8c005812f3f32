import { computed, shallowRef, type ComputedRef } from 'vue';
import {
  checkRulesAlone,
  keysOf,
  ruleApplies,
  withRule,
  type RuleName,
  type Rules,
  type RulesProblem,
  type RuleValues,
  type Variant,
} from '../../shared/engine';
import type { Snapshot } from '../../shared/protocol';
import { useTableStore } from '../stores/table';
import { forgetField, storedMemory, storeMemory, switchVariant, type VariantMemory } from './variant-memory';

export interface RulesDraft {
  readonly rules: ComputedRef<Rules>;
  /** Replaces every rule. Kept house rules are chosen with their name. */
  readonly chooseGame: (rules: Rules, name?: string) => void;
  readonly toggle: (variant: Variant) => void;
  /** `control` names what was pressed, so that a refusal can be shown beside it. */
  readonly change: (fields: Partial<Rules>, control: string) => void;
  /** Sets one rule, and others that must go with it. A refusal is shown beside the rule's control. */
  readonly set: <Name extends RuleName>(name: Name, value: RuleValues[Name]) => void;
  readonly problemAt: (control: string) => RulesProblem | null;
}

const USUAL_DOUBLING = 5;

/** The rules after the one called `changed` was set, with those that must go with it. */
function withConsequences(rules: Rules, changed: RuleName): Rules {
  // Only the last to bid can steer the sum, so bidding in turn moves that duty to the dealer.
  if (changed === 'bidding' && rules.bidding === 'in-turn' && rules.hook === 'left-of-dealer')
    return { ...rules, hook: 'dealer' };
  if (changed !== 'miss') return rules;
  // A penalty of zero would make the choice do nothing, and one left behind would hide a ready-made choice.
  const { miss, penalty } = rules.scoring;
  const wanted = penalty || (miss === 'doubling' ? USUAL_DOUBLING : 1);
  return withRule(rules, 'penalty', ruleApplies(rules, 'penalty', 'pad') ? wanted : 0);
}

/** The table's rules, ahead of the host while a choice is on its way, so that quick choices build on each other. */
export function useRulesDraft(snapshot: () => Snapshot): RulesDraft {
  const table = useTableStore();
  const unanswered = shallowRef<Rules | null>(null);
  const refusal = shallowRef<{ control: string; problem: RulesProblem } | null>(null);
  const current = computed(() => unanswered.value ?? snapshot().table.rules);

  async function choose(
    { rules, rulesName, memory }: { rules: Rules; rulesName?: string; memory: VariantMemory },
    control: string,
  ): Promise<void> {
    const problem = checkRulesAlone(rules);
    refusal.value = problem && { control, problem };
    if (problem) return;
    const [before, remembered] = [current.value, storedMemory(current.value)];
    unanswered.value = rules;
    storeMemory(rules, memory);
    const { error } = await table.request({ type: 'set-rules', rules, rulesName });
    if (unanswered.value !== rules) return;
    unanswered.value = null;
    if (error) storeMemory(before, remembered);
  }

  function change(fields: Partial<Rules>, control: string): void {
    const memory = keysOf(fields).reduce(forgetField, storedMemory(current.value));
    void choose({ rules: { ...current.value, ...fields }, memory }, control);
  }

  function set<Name extends RuleName>(name: Name, value: RuleValues[Name]): void {
    const rules = withConsequences(withRule(current.value, name, value), name);
    const changed = keysOf(rules).filter((field) => rules[field] !== current.value[field]);
    void choose({ rules, memory: changed.reduce(forgetField, storedMemory(current.value)) }, name);
  }

  return {
    rules: current,
    chooseGame: (rules, rulesName) => void choose({ rules, rulesName, memory: [] }, 'game'),
    toggle: (variant) =>
      void choose(switchVariant(current.value, variant, storedMemory(current.value)), variant),
    change,
    set,
    problemAt: (control) => (refusal.value?.control === control ? refusal.value.problem : null),
  };
}
