import { createHash } from 'node:crypto';
import { judgeRound, reviewOf, type RoundVerdict } from '../../shared/review/review';
import { playedRounds, type PlayedRound } from '../../shared/review/rounds';
import { MAX_PAD_COLUMNS, type Seat } from '../../shared/engine';
import type { ReviewProgress } from '../../shared/protocol/review';
import { holderOf, type GameRecord, type Holder } from '../../shared/record';
import type { Thinker } from '../thinker/thinker';

export interface Reviews {
  /** Starts the review of the finished rounds in the background, for one seat or all, and tells how far it is. */
  progress(record: GameRecord, seat: Seat | null): ReviewProgress;
}

/** Counts one player's round as one. The largest game has 272. */
export const MAX_KEPT_VERDICTS = 600;

interface Task {
  readonly key: string;
  readonly round: PlayedRound;
  readonly holder: Holder;
}

/** A map keeps its keys in the order set, so the first is the one that has been unused longest. */
function keep<Value>(map: Map<string, Value>, key: string, value: Value): void {
  map.delete(key);
  map.set(key, value);
  for (const oldest of map.keys()) {
    if (map.size <= MAX_KEPT_VERDICTS) break;
    map.delete(oldest);
  }
}

/** Those who get a review. The one seat that asks gets that of whoever had it last. */
function reviewedIn({ holders }: GameRecord, only: Seat | null): Holder[] {
  if (only === null)
    return holders.all
      .filter(({ playsOnFor }) => playsOnFor === undefined)
      .sort((a, b) => a.column - b.column);
  if (only >= holders.now.length) return [];
  const now = holderOf(holders, only);
  return [holders.all[now.playsOnFor ?? -1] ?? now];
}

/** Keyed by the round's content, so the table and the book share verdicts, and a replaced file gets its own. */
function tasksOf(record: GameRecord, reviewed: readonly Holder[]): Task[] {
  if (record.mode !== 'cards') return [];
  return playedRounds(record).flatMap((round) => {
    const { seating, results } = round.before;
    const hash = createHash('sha256').update(JSON.stringify(round)).digest('base64');
    return reviewed
      .filter(
        (holder) =>
          seating.includes(holder.column) &&
          holderOf(record.holders, holder.column, results.length) === holder,
      )
      .map((holder) => ({ key: `${hash} ${holder.column}`, round, holder }));
  });
}

export function createReviews(thinker: Pick<Thinker, 'advise'>): Reviews {
  const verdicts = new Map<string, RoundVerdict>();
  const waiting = new Map<string, Task>();
  let failed = new Set<string>();
  let isWorking = false;

  /** What was asked for last goes first: that is the review that someone is looking at. */
  const nextTask = (): Task | undefined => [...waiting.values()].at(-1);

  async function work(): Promise<void> {
    isWorking = true;
    try {
      for (let task = nextTask(); task; task = nextTask()) {
        keep(
          verdicts,
          task.key,
          await judgeRound(task.round, task.holder.column, (view) => thinker.advise(view)),
        );
        waiting.delete(task.key);
      }
    } catch {
      // The thinker has logged why.
      failed = new Set(waiting.keys());
      waiting.clear();
    }
    isWorking = false;
  }

  function progress(record: GameRecord, only: Seat | null): ReviewProgress {
    const holders = reviewedIn(record, only);
    const tasks = tasksOf(record, holders);
    const hasFailed = tasks.filter(({ key }) => failed.delete(key)).length > 0;
    const judged: { holder: Holder; verdict: RoundVerdict }[] = [];
    for (const task of tasks) {
      const verdict = verdicts.get(task.key);
      if (verdict) {
        keep(verdicts, task.key, verdict);
        judged.push({ holder: task.holder, verdict });
      } else if (!hasFailed) keep(waiting, task.key, task);
    }
    if (!isWorking) void work();

    const verdictsOf = (holder: Holder): RoundVerdict[] =>
      judged.filter((each) => each.holder === holder).map(({ verdict }) => verdict);
    // A latecomer who has yet to play a round has nothing to review.
    const reviewed = holders
      .filter((holder) => tasks.length === 0 || verdictsOf(holder).length > 0)
      .slice(0, MAX_PAD_COLUMNS);
    const players =
      judged.length === tasks.length
        ? reviewed.map((holder) => ({ ...reviewOf(holder.column, verdictsOf(holder)), name: holder.name }))
        : null;
    return { done: judged.length, total: tasks.length, failed: hasFailed, players };
  }

  return { progress };
}
