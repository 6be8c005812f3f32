// The table's rules, and the house rules that it keeps by name.
import { checkRulesAlone, gamePresetOf, isSameRules } from '../engine';
import { readyMadeNames } from '../locales/rule-names';
import {
  checkName,
  MAX_HOUSE_RULES,
  MAX_TITLE_LENGTH,
  nameKey,
  tidyText,
  type ErrorCode,
  type HouseRules,
  type RequestOf,
} from '../protocol';
import type { TableContext } from './context';
import type { TableState } from './state';

/** What the table's rules are called, if they are house rules with a name. A ready-made game has its own. */
export function rulesNameOf({ rules, namedRules, houseRules }: TableState): string | undefined {
  const candidates = [namedRules, ...(gamePresetOf(rules) ? [] : houseRules)];
  return candidates.find((house) => house && isSameRules(house.rules, rules))?.name;
}

/** A problem with the number of players is no refusal, since people may still come or go. It stops the start. */
export function setRules(
  table: TableContext,
  { rules, rulesName, thisTableOnly }: RequestOf<'set-rules'>,
): ErrorCode | null {
  if (table.record) return 'already-started';
  const usualRules = thisTableOnly ? (table.state.usualRules ?? table.state.rules) : null;
  const chosen = table.state.houseRules.find(
    (house) => house.name === rulesName && isSameRules(house.rules, rules),
  );
  // The last name is held on to, so that it comes back with its rules.
  const namedRules = chosen ?? (gamePresetOf(rules) ? null : table.state.namedRules);
  return checkRulesAlone(rules) ?? table.update({ rules, usualRules, namedRules });
}

function houseRulesExcept(table: TableContext, name: string): HouseRules[] {
  return table.state.houseRules.filter((house) => nameKey(house.name) !== nameKey(name));
}

/** House rules exist to be kept, so unlike other settings they are refused when the disk fails. */
function keepHouseRules(table: TableContext, name: string, saved: HouseRules | null): ErrorCode | null {
  const { rules, houseRules, namedRules } = table.state;
  const others = houseRulesExcept(table, name);
  const stillNamed = namedRules && nameKey(namedRules.name) !== nameKey(name) ? namedRules : null;
  if (!table.diskProblem) {
    table.update({
      houseRules: saved ? [saved, ...others] : others,
      namedRules: saved && isSameRules(saved.rules, rules) ? saved : stillNamed,
    });
  }
  if (!table.diskProblem) return null;
  table.update({ houseRules, namedRules });
  return 'cannot-save';
}

/** Replaces the house rules of the same name. The name of a ready-made game or a variant is taken, in every language. */
export function saveHouseRules(
  table: TableContext,
  request: RequestOf<'save-house-rules'>,
): ErrorCode | null {
  const name = tidyText(request.name);
  const others = houseRulesExcept(table, name);
  const problem = checkName(name, readyMadeNames(), MAX_TITLE_LENGTH) ?? checkRulesAlone(request.rules);
  if (problem) return problem;
  if (others.length >= MAX_HOUSE_RULES) return 'list-full';
  return keepHouseRules(table, name, { name, rules: request.rules });
}

export function deleteHouseRules(table: TableContext, name: string): ErrorCode | null {
  return keepHouseRules(table, name, null);
}
