import { HEARTBEAT_MS, type Hello, type Request, type Snapshot } from '../../shared/protocol';
import { awaitHost } from './await-host';
import { byeForCloseCode, retryDelay, type Bye } from './bye';
import { createMessageReader } from './message-reader';
import { createOutbox, NO_CONNECTION, type RequestResult } from './outbox';
import type { Transports, Transport, TransportKind } from './transports';

export interface ConnectionEvents {
  /** Asked for at every attempt, since a token or a code may have come since the last one. Null ends the connection. */
  hello(): Hello | null;
  /** Every snapshot. The first after a break also tells that the connection is back. */
  snapshot(snapshot: Snapshot): void;
  seated(token: string): void;
  /** `retrying` is false when the connection has ended for good. */
  broken(bye: Bye | null, retrying: boolean): void;
}

export interface Connection {
  request(request: Request): Promise<RequestResult>;
  /** Checks the connection at once. After a screen lock, a socket can look open and be dead. */
  wake(): void;
  close(): void;
}

const SOCKET_OPEN_MS = 1500;
/** Where only polling worked last time, the socket is given up sooner. */
const SOCKET_AFTER_POLLING_MS = 400;
const ANSWER_MS = 3000;
const ANSWER_AFTER_WAKE_MS = 800;
const RETRY_MS = 250;
/** How long a hello that got no answer may still be on its way to the host. */
const STRAY_HELLO_MS = 15_000;

/** Stays connected to one host until it is closed, or is told to go. */
export function openConnection(transports: Transports, events: ConnectionEvents): Connection {
  const outbox = createOutbox();
  const read = createMessageReader();
  let state: 'waiting' | 'resting' | 'opening' | 'greeting' | 'connected' | 'ended' = 'waiting';
  let transport: Transport | null = null;
  let kind: TransportKind = 'socket';
  let lastUsedPolling = false;
  let strayHelloUntil = 0;
  let cancel = (): void => {};

  /** Each state waits for one thing at a time. */
  function after(ms: number, action: () => void): void {
    cancel();
    const timer = setTimeout(action, ms);
    cancel = () => clearTimeout(timer);
  }

  function hangUp(next: typeof state): void {
    cancel();
    transport?.close();
    transport = null;
    state = next;
    outbox.disconnected();
    if (next === 'ended') outbox.clear();
  }

  function seekHost(): void {
    hangUp('waiting');
    cancel = awaitHost(transports, () => dial('socket'));
  }

  function dial(next: TransportKind): void {
    hangUp('opening');
    kind = next;
    const socketMs = lastUsedPolling ? SOCKET_AFTER_POLLING_MS : SOCKET_OPEN_MS;
    after(kind === 'socket' ? socketMs : ANSWER_MS, lose);
    try {
      transport = transports.open(kind, { opened: greet, received, lost: lose });
    } catch {
      // A browser that forbids the socket throws at once.
      lose();
    }
  }

  function greet(): void {
    const hello = events.hello();
    if (!hello) {
      hangUp('ended');
      return events.broken({ reason: 'replaced' }, false);
    }
    state = 'greeting';
    after(kind === 'socket' && lastUsedPolling ? SOCKET_AFTER_POLLING_MS : ANSWER_MS, lose);
    transport?.send(JSON.stringify(hello));
  }

  function lose(closeCode?: number): void {
    const bye = byeForCloseCode(closeCode);
    if (bye) return leave(bye);
    const wasConnected = state === 'connected';
    if (state === 'greeting') strayHelloUntil = Date.now() + STRAY_HELLO_MS;
    if (!wasConnected && kind === 'socket') return dial('poll');
    hangUp('resting');
    after(RETRY_MS, seekHost);
    if (wasConnected) events.broken(null, true);
  }

  function leave(bye: Bye): void {
    if (bye.reason === 'replaced' && !bye.seatMove && Date.now() < strayHelloUntil) {
      // Not another tab, but this one's own abandoned hello, arriving late.
      strayHelloUntil = 0;
      seekHost();
      return events.broken(null, true);
    }
    const delay = retryDelay(bye);
    hangUp(delay === null ? 'ended' : 'resting');
    if (delay !== null) after(delay, seekHost);
    events.broken(bye, delay !== null);
  }

  function ping(withinMs: number): void {
    after(withinMs, lose);
    void outbox.request({ type: 'ping' });
  }

  function received(text: string): void {
    const message = read(text);
    if (!message) return leave({ reason: 'bad-reply' });
    if (message.type === 'bye') return leave(message);
    if (message.type === 'snapshot' && state === 'greeting') {
      state = 'connected';
      lastUsedPolling = kind === 'poll';
      outbox.connected((request) => transport?.send(request));
    }
    if (state === 'connected') after(HEARTBEAT_MS, () => ping(ANSWER_MS));
    if (message.type === 'snapshot') events.snapshot(message);
    else if (message.type === 'seated') events.seated(message.token);
    else if (message.type === 'reply') outbox.receive(message);
  }

  seekHost();
  return {
    request: (request) => (state === 'ended' ? Promise.resolve(NO_CONNECTION) : outbox.request(request)),
    wake() {
      if (state === 'connected') ping(ANSWER_AFTER_WAKE_MS);
      else if (state === 'waiting') seekHost();
    },
    close: () => hangUp('ended'),
  };
}
