import { isFinished } from '../../shared/engine';
import { waitMs, type Hold } from '../../shared/protocol';
import { dealRound } from './games';
import { isCounting } from './holds';
import type { Room } from './room';

const DISK_RETRY_MS = 1000;

/** All that the table does by itself: it deals, counts, ends its holds, and tries a failed disk again. */
export class Pacing {
  private timedHolds: readonly Hold[] | null = null;
  private cancelHold: (() => void) | null = null;
  private cancelRetry: (() => void) | null = null;

  /** `change` runs a change to the room, and shows it. */
  constructor(
    private readonly room: Room,
    private readonly change: (make: () => void) => void,
  ) {}

  sync(): void {
    this.moveOn();
    this.timeHold();
    this.timeRetry();
  }

  stop(): void {
    this.cancelHold?.();
    this.cancelRetry?.();
  }

  private moveOn(): void {
    const { room } = this;
    const { record } = room;
    if (!record || room.isPaused || room.holds.length > 0) return;
    if (isCounting(record)) room.holds = ['count'];
    else if (
      record.mode === 'cards' &&
      !isFinished(record.game) &&
      (record.game.round?.phase ?? 'done') === 'done'
    ) {
      dealRound(room);
    }
  }

  /** A hold stays on screen through a pause, and then gets its whole time again. */
  private timeHold(): void {
    const { room } = this;
    const holds = room.isPaused ? null : room.holds;
    if (holds === this.timedHolds) return;
    this.cancelHold?.();
    this.timedHolds = holds;
    const [hold, ...rest] = holds ?? [];
    if (!hold) return;
    this.cancelHold = room.ports.clock.after(waitMs(hold, room.state.pace), () => {
      this.change(() => {
        room.holds = rest;
        if (hold === 'count') room.commit({ type: 'reveal' });
      });
    });
  }

  private timeRetry(): void {
    if (!this.room.diskProblem || this.cancelRetry) return;
    this.cancelRetry = this.room.ports.clock.after(DISK_RETRY_MS, () => {
      this.cancelRetry = null;
      this.change(() => this.room.retryDisk());
    });
  }
}
