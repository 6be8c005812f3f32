import { isFinished } from '../engine';
import { waitMs } from '../protocol';
import { dealRound } from './games';
import type { Room } from './room';
import { nextOfferEnd } from './take-backs';

const DISK_RETRY_MS = 1000;

/** All that the table does by itself: it deals, counts, ends its holds and its offers to take back, and tries a failed disk again. */
export class Pacing {
  private timedHold: object | null = null;
  private cancelHold: (() => void) | null = null;
  private cancelOfferEnd: (() => void) | null = null;
  private cancelRetry: (() => void) | null = null;

  /** `change` runs a change to the room, and shows it. */
  constructor(
    private readonly room: Room,
    private readonly change: (make: () => void) => void,
  ) {}

  sync(): void {
    this.moveOn();
    this.timeHold();
    this.timeOfferEnd();
    this.timeRetry();
  }

  stop(): void {
    this.cancelHold?.();
    this.cancelOfferEnd?.();
    this.cancelRetry?.();
  }

  private moveOn(): void {
    const { room } = this;
    const { record } = room;
    if (record?.mode !== 'cards' || room.isStopped || isFinished(record.game)) return;
    if ((record.game.round?.phase ?? 'done') === 'done') dealRound(room);
  }

  /** A hold stays on screen through a pause, and then gets its whole time again. */
  private timeHold(): void {
    const { room } = this;
    const hold = room.isPaused ? null : room.holds.current;
    const identity = hold && room.holds.identity;
    if (identity === this.timedHold) return;
    this.cancelHold?.();
    this.timedHold = identity;
    if (!hold) return;
    this.cancelHold = room.ports.clock.after(waitMs(hold, room.state.pace), () => {
      // The count ends only by the reveal, so one that cannot be saved is counted again.
      this.change(() => (hold === 'count' ? room.commit({ type: 'reveal' }) : room.holds.endCurrent()));
    });
  }

  /** Nothing is changed: the table is shown again, without the offer. */
  private timeOfferEnd(): void {
    const { clock } = this.room.ports;
    const left = nextOfferEnd(this.room) - clock.now();
    this.cancelOfferEnd?.();
    this.cancelOfferEnd = left === Infinity ? null : clock.after(left, () => this.change(() => {}));
  }

  private timeRetry(): void {
    if (!this.room.diskProblem || this.cancelRetry) return;
    this.cancelRetry = this.room.ports.clock.after(DISK_RETRY_MS, () => {
      this.cancelRetry = null;
      this.change(() => this.room.retryDisk());
    });
  }
}
