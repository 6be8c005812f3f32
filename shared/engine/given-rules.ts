import { STANDARD_RULES, type Rules, type Scoring } from './rules';

export type GivenScoring = Partial<Scoring>;
/** Rules as a file, a client or a caller gives them: one that is left out has its standard value. */
export type GivenRules = Partial<Omit<Rules, 'scoring'>> & { readonly scoring?: GivenScoring };

/** What lacks nothing comes back as it is, so that it can still be compared by identity. */
function complete<Whole extends object>(standard: Whole, given: Partial<Whole>): Whole {
  let whole = given;
  for (const field in standard) {
    if (whole[field] === undefined) whole = { ...whole, [field]: standard[field] };
  }
  return whole as Whole;
}

export function completeScoring(given: GivenScoring = {}): Scoring {
  return complete<Scoring>(STANDARD_RULES.scoring, given);
}

export function completeRules(given: GivenRules = {}): Rules {
  const scoring = completeScoring(given.scoring);
  return complete(STANDARD_RULES, scoring === given.scoring ? (given as Rules) : { ...given, scoring });
}
