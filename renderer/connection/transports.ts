import { HEARTBEAT_MS, parseJson, pollBatchSchema, pollSessionSchema } from '../../shared/protocol';
import { fetchText } from './fetch-text';

/** A way to exchange text messages with the host. Once closed, it reports nothing more. */
export interface Transport {
  send(text: string): void;
  close(): void;
}

export interface TransportEvents {
  opened(): void;
  received(text: string): void;
  lost(closeCode?: number): void;
}

export type TransportKind = 'socket' | 'poll';

/** Everything that a connection needs from the outside, so that tests can stand in for it. */
export interface Transports {
  /** Whether the host answers over plain http. */
  probe(): Promise<boolean>;
  open(kind: TransportKind, events: TransportEvents): Transport;
}

function openSocket(origin: string, events: TransportEvents): Transport {
  const socket = new WebSocket(`${origin.replace(/^http/, 'ws')}/ws`);
  socket.onopen = () => events.opened();
  socket.onmessage = ({ data }) => events.received(typeof data === 'string' ? data : '');
  socket.onclose = ({ code }) => events.lost(code);
  return {
    send: (text) => socket.send(text),
    close() {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}

/** The host answers a poll within one heartbeat. */
const POLL_TIMEOUT_MS = 3 * HEARTBEAT_MS;

/**
 * The same messages over plain http, for browsers that load the page but fail its WebSocket.
 * The calls are numbered, since a browser repeats one unasked when its connection is reset.
 */
function openPoll(origin: string, events: TransportEvents): Transport {
  const closing = new AbortController();
  const { signal } = closing;
  let sessionUrl = '';
  let posts = 0;
  let sending: Promise<unknown> = Promise.resolve();

  const exchange = async (url: string, init: RequestInit = {}): Promise<unknown> =>
    signal.aborted ? undefined : parseJson(await fetchText(url, POLL_TIMEOUT_MS, { ...init, signal }));

  function fail(): void {
    if (signal.aborted) return;
    closing.abort();
    events.lost();
  }

  async function listen(): Promise<void> {
    const { session } = pollSessionSchema.parse(await exchange(`${origin}/poll`, { method: 'POST' }));
    sessionUrl = `${origin}/poll/${encodeURIComponent(session)}`;
    if (!signal.aborted) events.opened();
    for (let polls = 0; !signal.aborted; polls++) {
      const { messages } = pollBatchSchema.parse(await exchange(`${sessionUrl}?n=${polls}`));
      for (const text of messages) if (!signal.aborted) events.received(text);
    }
  }

  listen().catch(fail);
  return {
    send(text) {
      // One at a time, so that they arrive in order.
      sending = sending
        .then(() => exchange(`${sessionUrl}?n=${posts++}`, { method: 'POST', body: text }))
        .catch(fail);
    },
    close: () => closing.abort(),
  };
}

/** Probes overlap, and a browser keeps at most six connections to a host. */
const PROBE_TIMEOUT_MS = 2400;

export function askForInfo(origin: string): Promise<string> {
  return fetchText(`${origin}/info`, PROBE_TIMEOUT_MS);
}

export function transportsTo(origin: string): Transports {
  return {
    probe: () =>
      askForInfo(origin).then(
        () => true,
        () => false,
      ),
    open: (kind, events) => (kind === 'socket' ? openSocket : openPoll)(origin, events),
  };
}
