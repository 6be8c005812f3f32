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
