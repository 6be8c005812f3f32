import { createHash } from 'node:crypto';
import { judgeRound, reviewOf, type RoundVerdict } from '../../shared/review/review';
import { playedRounds, type PlayedRound } from '../../shared/review/rounds';
import { range, type Seat } from '../../shared/engine';
import type { ReviewProgress } from '../../shared/protocol/review';
import type { GameRecord } from '../../shared/record';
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
  readonly seat: Seat;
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

/** Keyed by the round's content, so the table and the book share verdicts, and a replaced file gets its own. */
function tasksOf(record: GameRecord, seats: readonly Seat[]): Task[] {
  if (record.mode !== 'cards') return [];
  return playedRounds(record).flatMap((round) => {
    const hash = createHash('sha256').update(JSON.stringify(round)).digest('base64');
    const played = seats.filter((seat) => round.before.seating.includes(seat));
    return played.map((seat) => ({ key: `${hash} ${seat}`, round, seat }));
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
        keep(verdicts, task.key, await judgeRound(task.round, task.seat, (view) => thinker.advise(view)));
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
    const seats = range(record.players.length).filter((seat) => only === null || seat === only);
    const tasks = tasksOf(record, seats);
    const hasFailed = tasks.filter(({ key }) => failed.delete(key)).length > 0;
    const judged: { seat: Seat; verdict: RoundVerdict }[] = [];
    for (const task of tasks) {
      const verdict = verdicts.get(task.key);
      if (verdict) {
        keep(verdicts, task.key, verdict);
        judged.push({ seat: task.seat, verdict });
      } else if (!hasFailed) keep(waiting, task.key, task);
    }
    if (!isWorking) void work();

    const verdictsOf = (seat: Seat): RoundVerdict[] =>
      judged.filter((each) => each.seat === seat).map(({ verdict }) => verdict);
    // A latecomer who has yet to play a round has nothing to review.
    const reviewed = seats.filter((seat) => tasks.length === 0 || verdictsOf(seat).length > 0);
    const players =
      judged.length === tasks.length ? reviewed.map((seat) => reviewOf(seat, verdictsOf(seat))) : null;
    return { done: judged.length, total: tasks.length, failed: hasFailed, players };
  }

  return { progress };
}
