import { fetchText } from './fetch-text';
import { openPoll } from './poll';
import { openSocket } from './socket';
import type { Network } from './transport';

/** Probes overlap, and a browser keeps at most six connections to a host. */
const PROBE_TIMEOUT_MS = 2400;

export function askForInfo(origin: string): Promise<string> {
  return fetchText(`${origin}/info`, PROBE_TIMEOUT_MS);
}

export function networkTo(origin: string): Network {
  return {
    probe: () =>
      askForInfo(origin).then(
        () => true,
        () => false,
      ),
    open: (kind, events) => (kind === 'socket' ? openSocket : openPoll)(origin, events),
  };
}
