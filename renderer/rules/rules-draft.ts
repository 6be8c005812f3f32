import { defineStore } from 'pinia';
import { computed, shallowRef, type ComputedRef } from 'vue';
import { checkRulesAlone, keysOf, type RulesProblem, type Variant, type Rules } from '../../shared/engine';
import type { Snapshot } from '../../shared/protocol';
import { useTableStore } from '../stores/table';
import { forgetField, switchVariant, type VariantMemory } from './variant-memory';

export interface RulesDraft {
  readonly rules: ComputedRef<Rules>;
  /** Replaces every rule. Kept house rules are chosen with their name. */
  readonly chooseGame: (rules: Rules, name?: string) => void;
  readonly toggle: (variant: Variant) => void;
  /** `control` names what was pressed, so that a refusal can be shown beside it. */
  readonly change: (fields: Partial<Rules>, control: string) => void;
  readonly problemAt: (control: string) => RulesProblem | null;
}

/** A store, so that it outlives the picker's dialog. */
const useVariantStore = defineStore('variants', () => ({ memory: shallowRef<VariantMemory>([]) }));

/** The table's rules, ahead of the host while a choice is on its way, so that quick choices build on each other. */
export function useRulesDraft(snapshot: () => Snapshot): RulesDraft {
  const table = useTableStore();
  const variants = useVariantStore();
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
    const remembered = variants.memory;
    unanswered.value = rules;
    variants.memory = memory;
    const { error } = await table.request({ type: 'set-rules', rules, rulesName });
    if (unanswered.value !== rules) return;
    unanswered.value = null;
    if (error) variants.memory = remembered;
  }

  function change(fields: Partial<Rules>, control: string): void {
    const memory = keysOf(fields).reduce(forgetField, variants.memory);
    void choose({ rules: { ...current.value, ...fields }, memory }, control);
  }

  return {
    rules: current,
    chooseGame: (rules, rulesName) => void choose({ rules, rulesName, memory: [] }, 'game'),
    toggle: (variant) => void choose(switchVariant(current.value, variant, variants.memory), variant),
    change,
    problemAt: (control) => (refusal.value?.control === control ? refusal.value.problem : null),
  };
}
