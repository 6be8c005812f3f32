import { computed, shallowRef, type ComputedRef } from 'vue';
import { checkRulesAlone, type WholeRules, type RulesProblem } from '../../shared/engine';
import type { Snapshot } from '../../shared/protocol';
import { useTableStore } from '../stores/table';

export interface RulesDraft {
  readonly rules: ComputedRef<WholeRules>;
  /** `control` names what was pressed, so that a refusal can be shown beside it. */
  readonly choose: (rules: WholeRules, control?: string) => Promise<void>;
  readonly problemAt: (control: string) => RulesProblem | null;
}

/** The table's rules, ahead of the host while a choice is on its way, so that quick choices build on each other. */
export function useRulesDraft(snapshot: () => Snapshot): RulesDraft {
  const table = useTableStore();
  const unanswered = shallowRef<WholeRules | null>(null);
  const refusal = shallowRef<{ control?: string; problem: RulesProblem } | null>(null);

  async function choose(rules: WholeRules, control?: string): Promise<void> {
    const problem = checkRulesAlone(rules);
    refusal.value = problem && { control, problem };
    if (problem) return;
    unanswered.value = rules;
    await table.request({ type: 'set-rules', rules });
    if (unanswered.value === rules) unanswered.value = null;
  }

  return {
    rules: computed(() => unanswered.value ?? snapshot().table.rules),
    choose,
    problemAt: (control) => (refusal.value?.control === control ? refusal.value.problem : null),
  };
}
