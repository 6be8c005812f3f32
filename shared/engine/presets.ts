import { keysOf } from './list';
import { RULE_NAMES, ruleValue, STANDARD_RULES, type RuleName, type Rules, type Scoring } from './rules';

const STANDARD_SCORING = STANDARD_RULES.scoring;

export const SCORING_PRESETS = {
  standard: STANDARD_SCORING,
  'five-for-zero': { ...STANDARD_SCORING, zeroBid: 5 },
  squares: { ...STANDARD_SCORING, squared: true, zeroBid: 5, streakPenalty: true },
  'minus-two': { ...STANDARD_SCORING, miss: 'per-trick-off', penalty: 2 },
  'tricks-count': { ...STANDARD_SCORING, miss: 'tricks' },
} as const satisfies Record<string, Scoring>;

/** A ready-made scoring says what a hit and a miss are worth. The house's own runs and warnings stay. */
export function withScoringPreset({ runs, secondWarning }: Scoring, preset: Scoring): Scoring {
  return { ...preset, runs, secondWarning };
}

/** Whole games: choosing one replaces every rule. */
export const GAME_PRESETS = {
  standard: STANDARD_RULES,
  quick: { ...STANDARD_RULES, peak: 5 },
  international: {
    ...STANDARD_RULES,
    ladder: 'down-up',
    repeatTurn: false,
    trump: 'drawn',
    bidding: 'in-turn',
    hook: 'dealer',
    scoring: SCORING_PRESETS['tricks-count'],
  },
} as const satisfies Record<string, Rules>;
export type GamePreset = keyof typeof GAME_PRESETS;

/** A variant sets only its own fields, so variants combine unless they share one. */
export const VARIANTS = {
  'drawn-trump': { trump: 'drawn' },
  'drawn-picture-none': { trump: 'drawn-picture-none' },
  'start-at-ten': { ladder: 'down', peak: 10 },
  'start-at-ten-and-back': { ladder: 'down-up', peak: 10, repeatTurn: true },
  shorter: { ladder: 'up', peak: 'whole-deck' },
  forehead: { forehead: true },
  markers: { twosAsMarkers: true },
  'always-spades': { trump: 'fixed', trumpOrder: ['S'], noTrumpUpTo: 0 },
} as const satisfies Record<string, Partial<Rules>>;
export type Variant = keyof typeof VARIANTS;

/** Equal values give equal texts. The order of the runs makes no difference to the score. */
function ruleAsText(rules: Rules, name: RuleName): string {
  if (name !== 'runs') return JSON.stringify(ruleValue(rules, name));
  return String(rules.scoring.runs.map(({ of, length, points }) => `${of} ${length} ${points}`).sort());
}

export function isSameRules(a: Rules, b: Rules): boolean {
  return a === b || RULE_NAMES.every((name) => ruleAsText(a, name) === ruleAsText(b, name));
}

export function isSameScoring(a: Scoring, b: Scoring): boolean {
  return isSameRules({ ...STANDARD_RULES, scoring: a }, { ...STANDARD_RULES, scoring: b });
}

export function hasVariant(rules: Rules, variant: Variant): boolean {
  const fields: Partial<Rules> = VARIANTS[variant];
  // A list of hands overrules the ladder that a variant sets.
  if (rules.hands && 'ladder' in fields) return false;
  return isSameRules(rules, { ...rules, ...fields });
}

/** Switching a variant off gives its fields their standard values. */
export function toggleVariant(rules: Rules, variant: Variant): Rules {
  const fields: Partial<Rules> = VARIANTS[variant];
  if (!hasVariant(rules, variant)) return { ...rules, ...fields, ...('ladder' in fields && { hands: null }) };
  return { ...rules, ...Object.fromEntries(keysOf(fields).map((field) => [field, STANDARD_RULES[field]])) };
}

export function gamePresetOf(rules: Rules): GamePreset | null {
  return keysOf(GAME_PRESETS).find((preset) => isSameRules(GAME_PRESETS[preset], rules)) ?? null;
}

export function variantsOf(rules: Rules): Variant[] {
  return keysOf(VARIANTS).filter((variant) => hasVariant(rules, variant));
}
