import { HEARTBEAT_MS, parseJson, pollBatchSchema, pollSessionSchema } from '../../shared/protocol';
import { fetchText } from './fetch-text';
import type { Transport, TransportEvents } from './transport';

/** The host answers a poll within one heartbeat. */
const TIMEOUT_MS = 3 * HEARTBEAT_MS;

/**
 * The same messages over plain http, for browsers that load the page but fail its WebSocket.
 * The calls are numbered, since a browser repeats one unasked when its connection is reset.
 */
export function openPoll(origin: string, events: TransportEvents): Transport {
  const closing = new AbortController();
  const { signal } = closing;
  let sessionUrl = '';
  let posts = 0;
  let sending: Promise<unknown> = Promise.resolve();

  const exchange = async (url: string, init: RequestInit = {}): Promise<unknown> =>
    signal.aborted ? undefined : parseJson(await fetchText(url, TIMEOUT_MS, { ...init, signal }));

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
