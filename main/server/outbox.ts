import { MAX_SEND_BUFFER_BYTES } from '../../shared/protocol';
import type { Clock } from '../../shared/table/ports';

interface Wire {
  readonly waitingBytes: () => number;
  send(text: string): void;
}

/** Dozens of snapshots. In ordinary play no reader is this far behind, so each sees every step. */
const BEHIND_BYTES = MAX_SEND_BUFFER_BYTES / 8;
const LOOK_AGAIN_MS = 50;

/**
 * The messages that wait to go out on one connection. A slow reader skips to the newest snapshot, so that
 * another player's burst of moves cannot fill its buffer and get it disconnected.
 */
export class Outbox {
  private lastSnapshot = '';
  private held: string | null = null;
  private cancelLook: (() => void) | null = null;
  private isClosed = false;

  constructor(
    private readonly wire: Wire,
    private readonly clock: Pick<Clock, 'after'>,
    private readonly onOverflow: () => void,
  ) {}

  show(snapshot: string): void {
    if (snapshot === this.lastSnapshot) return;
    this.held = this.lastSnapshot = snapshot;
    this.sendUnlessBehind();
  }

  /** Any other message. A reply comes after the snapshot that shows its outcome. */
  send(text: string): void {
    this.sendHeld();
    this.write(text);
  }

  close(): void {
    this.isClosed = true;
    this.cancelLook?.();
  }

  private sendUnlessBehind(): void {
    if (this.isClosed || this.held === null) return;
    const waiting = this.wire.waitingBytes();
    if (waiting <= BEHIND_BYTES || waiting > MAX_SEND_BUFFER_BYTES) return this.sendHeld();
    this.cancelLook ??= this.clock.after(LOOK_AGAIN_MS, () => {
      this.cancelLook = null;
      this.sendUnlessBehind();
    });
  }

  private sendHeld(): void {
    const { held } = this;
    this.held = null;
    if (held !== null) this.write(held);
  }

  private write(text: string): void {
    if (this.isClosed) return;
    if (this.wire.waitingBytes() > MAX_SEND_BUFFER_BYTES) this.onOverflow();
    else this.wire.send(text);
  }
}
