import { isSeatChange } from '../engine';
import type { Hold } from '../protocol';
import { asDealt, isCounting, type GameEvent, type GameRecord } from '../record';

function holdsAfter(record: GameRecord, event: GameEvent | null): readonly Hold[] {
  if (isCounting(record)) return ['count'];
  if (event?.type === 'reveal') return ['reveal'];
  const round = asDealt(record)?.game.round;
  if (event?.type !== 'play' || !round || round.trick.length > 0) return [];
  return round.phase === 'done' ? ['trick', 'round'] : ['trick'];
}

/** The pauses in which the table shows something, such as a finished trick. A restart drops them, except the count. */
export class Holds {
  private queue: readonly Hold[] = [];

  get current(): Hold | null {
    return this.queue[0] ?? null;
  }

  /** Differs for each hold that begins, also from an earlier one of the same kind. */
  get identity(): object {
    return this.queue;
  }

  /** `record` ends with `event`. With no event, it has just been put on the table. */
  follow(record: GameRecord | null, event: GameEvent | null = null): void {
    if (asDealt(record) && event && isSeatChange(event)) return;
    if (record && event && (event.type === 'rename' || (this.current === 'count' && isCounting(record))))
      return;
    this.queue = record ? holdsAfter(record, event) : [];
  }

  endCurrent(): void {
    this.queue = this.queue.slice(1);
  }

  endAll(): void {
    this.queue = [];
  }
}
