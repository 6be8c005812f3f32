import { sum } from '../engine';
import type { Praise } from '../protocol/review';
import type { RoundVerdict } from './review';

const SHORTEST_STREAK = 3;
const SMALLEST_BOLD_BID = 2;

/** What went well, the weightiest first. A round that a stand-in had a say in earns nothing but its own choices. */
export function praiseFor(verdicts: readonly RoundVerdict[]): Praise[] {
  const isOwnHit = ({ bid, tricks, hadStandIn }: RoundVerdict): boolean => bid === tricks && !hadStandIn;
  const hits = verdicts.filter(isOwnHit);
  const praise: Praise[] = [];
  if (hits.length > 0)
    praise.push({ kind: 'hits', count: hits.length, of: verdicts.filter((each) => !each.hadStandIn).length });

  const [fine] = hits.flatMap(({ fineCards }) => fineCards).sort((a, b) => b.gain - a.gain);
  if (fine) praise.push({ kind: 'fine-card', round: fine.round, card: fine.card });

  const [bold] = [...hits].sort((a, b) => b.bid - a.bid);
  if (bold && bold.bid >= SMALLEST_BOLD_BID)
    praise.push({ kind: 'bold-bid', round: bold.round, bid: bold.bid });

  let run = 0;
  const streak = Math.max(0, ...verdicts.map((verdict) => (run = isOwnHit(verdict) ? run + 1 : 0)));
  if (streak >= SHORTEST_STREAK && streak < verdicts.length) praise.push({ kind: 'streak', count: streak });

  const choices = sum(verdicts.map((verdict) => verdict.choices));
  const sound = choices - sum(verdicts.map(({ mistakes }) => mistakes.length));
  if (sound > 0) praise.push({ kind: 'sound-choices', count: sound, of: choices });
  return praise;
}
