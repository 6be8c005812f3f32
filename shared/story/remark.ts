/**
 * Each kind of remark, and how many wordings it has. A new kind is also found in one of the *-remarks.ts files,
 * worded in each language's story.ts, and given its condition in story.test.ts.
 */
export const WORDINGS = {
  // Once the bids stand.
  'must-hit': 3,
  'hit-wins': 3,
  'all-in': 3,
  daring: 4,
  'all-zero': 3,
  overbid: 4,
  underbid: 4,
  // After a trick.
  'bust-pair': 4,
  'zero-falls': 7,
  'bust-over': 8,
  'bust-short': 5,
  'bust-last': 6,
  'ace-trumped': 4,
  'needs-rest': 5,
  // Once the round is scored.
  'close-finish': 3,
  'new-leader': 5,
  'tied-lead': 3,
  run: 5,
  'nobody-hit': 4,
  'big-hit': 4,
  'zero-held': 4,
  'back-in': 3,
  'lone-hit': 4,
  climb: 3,
} as const;

export type RemarkKind = keyof typeof WORDINGS;

/** Something that the commentary could speak of. Its kind says who `players` are, and what `n` counts. */
export interface Topic {
  readonly kind: RemarkKind;
  readonly players: readonly number[];
  readonly n: number;
}

/** The topic that was chosen. */
export interface Remark extends Topic {
  /** Counts up through the game, so that the kind's wordings take turns. */
  readonly turn: number;
}

/** A list with the topic if `isSo`, or an empty one. Callers spread these in order of interest. */
export function topicIf(isSo: boolean, kind: RemarkKind, players: readonly number[] = [], n = 0): Topic[] {
  return isSo ? [{ kind, players, n }] : [];
}
