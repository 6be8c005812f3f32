import { MESSAGE_BURST, MESSAGES_PER_SECOND, parseJson, PROTOCOL } from '../../shared/protocol';
import type { ByeReason, ErrorCode, HostMessage, Request, SeatMove } from '../../shared/protocol';
import { envelopeSchema, helloSchema, requestSchema } from '../../shared/protocol/requests';
import { hasNewerRules } from '../../shared/protocol/rules';
import { describeError, type Log } from '../log';
import type { Clock, Link } from '../../shared/table/ports';
import { isQuestion } from '../../shared/table/questions';
import type { Table } from '../../shared/table/table';
import type { Viewer } from '../../shared/table/viewer';
import type { Bye, ConnectionGate } from './connection-gate';
import { Outbox } from './outbox';

/** A WebSocket, or its stand-in over plain http. */
export interface Transport {
  readonly address: string;
  readonly isRemote: boolean;
  /** Bytes handed to `send` that the other end has not taken yet. */
  readonly waitingBytes: () => number;
  send(text: string): void;
  hangUp(reason: ByeReason): void;
}

export interface SessionContext {
  readonly table: Table;
  readonly gate: ConnectionGate;
  readonly clock: Clock;
  readonly log: Log;
}

const HELLO_TIMEOUT_MS = 10_000;
/** Replaying a game is this many times the work of a move, and counts as that against the rate limit. */
const REPLAY_COST = 20;
/** A large message counts as one for each of this many characters. */
const CHARACTERS_A_MESSAGE = 1000;

/** One connection's conversation with the table, the same over both transports. */
export class Session {
  private viewer: Viewer | null = null;
  private readonly outbox: Outbox;
  private isOver = false;
  private allowance = MESSAGE_BURST;
  private lastMessageAt: number;
  private readonly isCounted: boolean;
  private readonly cancelHelloTimeout: () => void;

  constructor(
    private readonly context: SessionContext,
    private readonly transport: Transport,
  ) {
    const { gate, clock } = context;
    this.outbox = new Outbox(transport, clock, () => this.sayBye({ reason: 'too-slow' }));
    this.lastMessageAt = clock.now();
    this.cancelHelloTimeout = clock.after(HELLO_TIMEOUT_MS, () => this.sayBye({ reason: 'no-hello' }));
    this.isCounted = gate.enter(transport.address, transport.isRemote);
    if (!this.isCounted) this.sayBye({ reason: 'too-many-connections' });
  }

  receive(text: string): void {
    if (this.isOver) return;
    if (!this.spend(Math.ceil((text.length + 1) / CHARACTERS_A_MESSAGE))) return;
    const json = parseJson(text);
    const { id = null } = envelopeSchema.safeParse(json).data ?? {};
    try {
      if (!this.viewer) return this.greet(json);
      const request = hasNewerRules(json)
        ? 'newer-version'
        : (requestSchema.safeParse(json).data ?? 'bad-message');
      if (id === null) this.reply(id, 'bad-message');
      else if (typeof request === 'string') this.reply(id, request);
      else this.handle(this.viewer, id, request);
    } catch (error) {
      this.fail(id, error);
    }
  }

  /** The connection is gone, for whatever reason. */
  end(): void {
    if (this.isOver) return;
    this.isOver = true;
    this.outbox.close();
    this.cancelHelloTimeout();
    if (this.isCounted) this.context.gate.leave(this.transport.address);
    // A send can end the session, and the table must not change in the middle of showing itself.
    queueMicrotask(() => {
      if (this.viewer) this.context.table.drop(this.viewer);
    });
  }

  private spend(cost: number): boolean {
    const now = this.context.clock.now();
    const earned = (Math.max(0, now - this.lastMessageAt) * MESSAGES_PER_SECOND) / 1000;
    this.allowance = Math.min(MESSAGE_BURST, this.allowance + earned) - cost;
    this.lastMessageAt = now;
    if (this.allowance < 0) this.sayBye({ reason: 'too-many-messages' });
    return !this.isOver;
  }

  private greet(json: unknown): void {
    const { data: hello } = helloSchema.safeParse(json);
    if (!hello) return this.sayBye({ reason: 'no-hello' });
    const entry = this.context.gate.check(hello, this.transport.address);
    if ('reason' in entry) return this.sayBye(entry);
    this.cancelHelloTimeout();
    this.sendMessage({ type: 'welcome', protocol: PROTOCOL });
    const link: Link = {
      isRemote: this.transport.isRemote,
      show: (snapshot) => this.outbox.show(JSON.stringify(snapshot)),
      send: (text) => this.outbox.send(text),
      close: (reason, seatMove) => this.sayBye({ reason, seatMove }),
    };
    this.viewer = this.context.table.admit(link, hello.token, entry.isHost);
  }

  private handle(viewer: Viewer, id: number, request: Request): void {
    if (isQuestion(request) && request.type !== 'hint' && !this.spend(REPLAY_COST)) return;
    const outcome = this.context.table.handle(viewer, request);
    if (!(outcome instanceof Promise)) return this.reply(id, outcome);
    outcome.then(
      (answer) => (typeof answer === 'string' ? this.reply(id, answer) : this.reply(id, null, answer.result)),
      (error: unknown) => this.fail(id, error),
    );
  }

  private fail(id: number | null, error: unknown): void {
    this.context.log(`A request failed: ${describeError(error)}`);
    this.reply(id, 'host-error');
  }

  private reply(id: number | null, error: ErrorCode | null, result?: unknown): void {
    this.sendMessage({ type: 'reply', id, error, result });
  }

  private sendMessage(message: HostMessage): void {
    this.outbox.send(JSON.stringify(message));
  }

  private sayBye(bye: Bye & { seatMove?: SeatMove }): void {
    if (this.isOver) return;
    this.context.log(`Hung up on ${this.transport.address}: ${bye.reason}`);
    this.end();
    this.transport.send(JSON.stringify({ type: 'bye', ...bye }));
    this.transport.hangUp(bye.reason);
  }
}
