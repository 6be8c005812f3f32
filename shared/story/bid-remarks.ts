import { at, range, sum } from '../engine';
import { stakesOf } from './contenders';
import { highest, sheetAfter, type Facts } from './facts';
import { topicIf, type Topic } from './remark';

/** Tricks above an even share that make a bid daring. */
const DARING = 2.5;
/** How far the sum must be from the tricks to be worth a word. */
const LOPSIDED = 3;

function lastRoundStakes(facts: Facts, bids: readonly (number | null)[]): Topic[] {
  const { places } = sheetAfter(facts, facts.results.length);
  const stakes = stakesOf(facts, bids);
  return range(facts.players)
    .sort((a, b) => at(places, a) - at(places, b))
    .flatMap((player) => {
      const stake = stakes[player];
      return stake ? topicIf(true, stake, [player]) : [];
    });
}

/** What might be said of a round's final bids, the most interesting first. */
export function bidTopics(
  facts: Facts,
  index: number,
  cards: number,
  bids: readonly (number | null)[],
): Topic[] {
  const bidders = range(facts.players).filter((player) => bids[player] !== null);
  const boldest = highest(bidders, (player) => bids[player] ?? 0);
  const bid = bids[boldest] ?? 0;
  const isAlone = bids.filter((each) => each === bid).length === 1;
  const excess = sum(bids) - cards;
  const isLast = index > 0 && index === facts.plan.length - 1;
  return [
    ...(isLast ? lastRoundStakes({ ...facts, results: facts.results.slice(0, index) }, bids) : []),
    ...topicIf(isAlone && bid === cards && cards >= 3, 'all-in', [boldest], bid),
    ...topicIf(isAlone && bid >= cards / bidders.length + DARING, 'daring', [boldest], bid),
    ...topicIf(bid === 0 && cards >= 2, 'all-zero'),
    ...topicIf(excess >= LOPSIDED, 'overbid', [], excess),
    ...topicIf(-excess >= LOPSIDED, 'underbid', [], -excess),
  ];
}
