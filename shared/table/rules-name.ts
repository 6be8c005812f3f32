import { gamePresetOf, isSameRules } from '../engine';
import type { Header } from '../record';
import type { TableState } from './state';

/** What the table's rules are called, if they are house rules with a name. A ready-made game has its own. */
export function rulesNameOf({ rules, namedRules, houseRules }: TableState): string | undefined {
  const candidates = [namedRules, ...(gamePresetOf(rules) ? [] : houseRules)];
  return candidates.find((house) => house && isSameRules(house.rules, rules))?.name;
}

/** A game brings the name of its rules along, also to a host who has never kept them. */
export function namedRulesOf({ rules, rulesName }: Header): TableState['namedRules'] {
  return rulesName ? { name: rulesName, rules } : null;
}
