import { at, playerAfter, range, rankOf, suitOf, type Sheet } from '../engine';
import type { OpenRound } from './facts';
import { bustOf, needsTheRest, tallyOf } from './bust-and-moods';
import { topicIf, type Topic } from './remark';

const MOST_LINES_A_ROUND = 3;
/** Someone needs the last two tricks in most rounds. */
const LONG_REST = 3;
/** In smaller rounds a bust on the last trick is the rule, and the stamp says enough. */
const CARDS_FOR_LATE_DRAMA = 4;

/** Those at the bottom of the sheet get their stamp like anyone, but no remark. */
function sparedBy({ totals }: Sheet): (player: number) => boolean {
  const lowest = Math.min(...totals);
  return (player) => totals[player] === lowest && lowest < Math.max(...totals);
}

function bustTopics(round: OpenRound, played: number, fallen: readonly number[]): Topic[] {
  const isLast = played === round.cards;
  if (isLast && round.cards < CARDS_FOR_LATE_DRAMA) return [];
  const alone = fallen.flatMap((player) => {
    const bust = bustOf(tallyOf(round, player, played));
    const bid = round.bids[player] ?? 0;
    if (isLast) return topicIf(bust === 'over', 'bust-last', [player]);
    if (bid === 0) return topicIf(true, 'zero-falls', [player]);
    return topicIf(true, bust === 'over' ? 'bust-over' : 'bust-short', [player], bid);
  });
  return [...topicIf(fallen.length === 2 && !isLast, 'bust-pair', fallen), ...alone];
}

/** The ace of the suit led, taken by a trump. */
function trumpedAce({ tricks, trump, seating }: OpenRound, played: number): Topic[] {
  const { cards, leader, winner } = at(tricks, played - 1);
  const led = suitOf(at(cards, 0));
  const ace = cards.findIndex((card) => rankOf(card) === 'A' && suitOf(card) === led);
  const isTrumped = ace >= 0 && led !== trump && cards.some((card) => suitOf(card) === trump);
  return topicIf(isTrumped, 'ace-trumped', [winner, playerAfter(seating, leader, Math.max(0, ace))]);
}

function topicsAt(round: OpenRound, played: number, isSpared: (player: number) => boolean): Topic[] {
  const players = range(round.bids.length);
  const newly = (isSo: typeof needsTheRest): number[] =>
    players.filter(
      (player) => isSo(tallyOf(round, player, played)) && !isSo(tallyOf(round, player, played - 1)),
    );
  const fallen = newly((tally) => bustOf(tally) !== null);
  const left = round.cards - played;
  return [
    ...bustTopics(round, played, fallen).filter((bust) => !bust.players.some(isSpared)),
    ...trumpedAce(round, played),
    ...newly(needsTheRest).flatMap((player) => topicIf(left >= LONG_REST, 'needs-rest', [player], left)),
  ];
}

/** What is said of the latest trick. No kind is said twice in a round. `before` is the sheet as the round began. */
export function trickTopic(round: OpenRound, before: Sheet): Topic | undefined {
  const isSpared = sparedBy(before);
  const said: Topic[] = [];
  let latest: Topic | undefined;
  for (const trick of round.tricks.keys()) {
    if (said.length === MOST_LINES_A_ROUND) return undefined;
    latest = topicsAt(round, trick + 1, isSpared).find(({ kind }) => !said.some((old) => old.kind === kind));
    if (latest) said.push(latest);
  }
  return latest;
}
