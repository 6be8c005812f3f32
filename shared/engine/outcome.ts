export const REFUSALS = [
  'wrong-phase',
  'not-your-turn',
  'no-such-player',
  'no-such-round',
  'bid-out-of-range',
  'bid-adds-up',
  'card-not-in-hand',
  'must-follow-suit',
  'bad-deal',
  'game-over',
  'tricks-out-of-range',
  'blank-bid',
  'blank-tricks',
  'tricks-do-not-add-up',
  'trump-not-chosen',
  'not-between-rounds',
  'no-deals-left',
  'too-few-players',
  'too-many-players',
  'nothing-to-undo',
  'marks-not-allowed',
  'marks-do-not-add-up',
  'warnings-off',
  'no-such-adjustment',
  'cards-out-of-range',
  'too-many-rounds',
] as const;

export type Refusal = (typeof REFUSALS)[number];

export type Outcome<State> =
  { readonly ok: true; readonly state: State } | { readonly ok: false; readonly refusal: Refusal };

export function accept<State>(state: State): Outcome<State> {
  return { ok: true, state };
}

export function refuse(refusal: Refusal): Outcome<never> {
  return { ok: false, refusal };
}
