import { isFinished } from '../engine';
import { waitMs } from '../protocol';
import { asDealt } from '../record';
import { dealRound } from './games';
import type { TableContext } from './context';
import { awaitsTakeBack, nextOfferEnd } from './take-backs';

const DISK_RETRY_MS = 1000;

/** All that the table does by itself: it deals, counts, ends its holds and its offers to take back, and tries a failed disk again. */
export class Pacing {
  private timedHold: object | null = null;
  private cancelHold: (() => void) | null = null;
  private cancelOfferEnd: (() => void) | null = null;
  private cancelRetry: (() => void) | null = null;

  /** `change` makes a change, and then shows the table to everyone. */
  constructor(
    private readonly table: TableContext,
    private readonly change: (make: () => void) => void,
  ) {}

  sync(): void {
    this.table.awaitsTakeBack = awaitsTakeBack(this.table);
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
    const { table } = this;
    const game = asDealt(table.record)?.game;
    if (!game || table.isStopped || isFinished(game)) return;
    if ((game.round?.phase ?? 'done') === 'done') dealRound(table);
  }

  /** A hold stays on screen through a pause, and then gets its whole time again. */
  private timeHold(): void {
    const { table } = this;
    const hold = table.isPaused ? null : table.holds.current;
    const identity = hold && table.holds.identity;
    if (identity === this.timedHold) return;
    this.cancelHold?.();
    this.timedHold = identity;
    if (!hold) return;
    this.cancelHold = table.ports.clock.after(waitMs(hold, table.state.pace), () => {
      // The count ends only by the reveal, so one that cannot be saved is counted again.
      this.change(() => (hold === 'count' ? table.commit({ type: 'reveal' }) : table.holds.endCurrent()));
    });
  }

  /** When an offer to take a card back runs out, everyone gets a snapshot without it. */
  private timeOfferEnd(): void {
    const { clock } = this.table.ports;
    const left = nextOfferEnd(this.table) - clock.now();
    this.cancelOfferEnd?.();
    this.cancelOfferEnd = left === Infinity ? null : clock.after(left, () => this.change(() => {}));
  }

  private timeRetry(): void {
    if (!this.table.diskProblem || this.cancelRetry) return;
    this.cancelRetry = this.table.ports.clock.after(DISK_RETRY_MS, () => {
      this.cancelRetry = null;
      this.change(() => this.table.retryDisk());
    });
  }
}
