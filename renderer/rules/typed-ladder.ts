import { MAX_HAND, MAX_ROUNDS, range } from '../../shared/engine';

/** Enough for the most rounds, however they are spaced. */
export const MAX_LADDER_TEXT = 300;
/** How much of a stray word a message repeats. */
const MAX_QUOTE = 16;

export type LadderProblem =
  | { readonly cause: 'empty' | 'too-long' }
  | { readonly cause: 'not-a-number' | 'open-span' | 'out-of-range'; readonly part: string }
  | { readonly cause: 'too-many'; readonly rounds: number };

export type TypedLadder =
  | { readonly hands: readonly number[]; readonly problem: null }
  | { readonly hands: null; readonly problem: LadderProblem };

const DASHES = /[\u2010-\u2015\u2212]/g;
/** "1..10", "1 to 10", "1 til 10", "1 -> 10" and "1 - 10". In "5 -3" the dash is a minus. */
const SPANS = /\s*(?:\.{2,}|…|→|->)\s*|\s+(?:to|til)\s+|\s*-\s+/gi;
/** A full stop between two digits is a decimal point, and separates nothing. */
const SEPARATORS = /(?:[\s,;/|+·()[\]]|\.(?!\d)|\b(?:and|og)\b)+/i;

function refused(problem: LadderProblem): TypedLadder {
  return { hands: null, problem };
}

function quoted(part: string): string {
  const letters = Array.from(part);
  return letters.length > MAX_QUOTE ? `${letters.slice(0, MAX_QUOTE).join('')}…` : part;
}

function problemIn(part: string): LadderProblem | null {
  if (/^-\d+$/.test(part)) return { cause: 'out-of-range', part: quoted(part) };
  if (/[^\d-]/.test(part)) return { cause: 'not-a-number', part: quoted(part) };
  const ends = part.split('-');
  if (ends.includes('')) return { cause: 'open-span', part: quoted(part) };
  const stray = ends.find((end) => Number(end) < 1 || Number(end) > MAX_HAND);
  return stray === undefined ? null : { cause: 'out-of-range', part: quoted(stray) };
}

/** "1-3-1" is 1, 2, 3, 2, 1, and "1-3-3-1" plays the 3 twice. */
function handsIn(part: string): number[] {
  return part
    .split('-')
    .map(Number)
    .flatMap((to, index, ends) => {
      const from = ends[index - 1] ?? to;
      if (from === to) return [to];
      return range(Math.abs(to - from)).map((step) => from + (step + 1) * Math.sign(to - from));
    });
}

/** The cards in each round, from a list as people write it: "12 11 10", "12,11,10" or "1-10, 10-1". */
export function parseLadder(text: string): TypedLadder {
  if (text.length > MAX_LADDER_TEXT) return refused({ cause: 'too-long' });
  const parts = text.replace(DASHES, '-').replace(SPANS, '-').split(SEPARATORS).filter(Boolean);
  if (parts.length === 0) return refused({ cause: 'empty' });
  const problem = parts.map(problemIn).find(Boolean);
  if (problem) return refused(problem);
  const hands = parts.flatMap(handsIn);
  return hands.length > MAX_ROUNDS
    ? refused({ cause: 'too-many', rounds: hands.length })
    : { hands, problem: null };
}

/** Fewer steps than this read better as numbers than as a span. */
const SHORTEST_SPAN = 5;

/** The hands as people write them, a number or a span at a time: "1–10" and "10–1". */
export function ladderParts(hands: readonly number[]): string[] {
  const [first, second] = hands;
  if (first === undefined) return [];
  const step = Math.sign((second ?? first) - first);
  const turn = hands.findIndex((cards, index) => cards !== first + index * step);
  const length = turn < 0 ? hands.length : turn;
  return step !== 0 && length >= SHORTEST_SPAN
    ? [`${first}–${hands[length - 1]}`, ...ladderParts(hands.slice(length))]
    : [String(first), ...ladderParts(hands.slice(1))];
}
