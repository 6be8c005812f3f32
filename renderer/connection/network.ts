import { fetchText } from './fetch-text';
import { openPoll } from './poll';
import { openSocket } from './socket';
import type { Network } from './transport';

/** Probes overlap, and a browser keeps at most six connections to a host. */
const PROBE_TIMEOUT_MS = 2400;

export function networkTo(origin: string): Network {
  return {
    probe: () =>
      fetchText(`${origin}/info`, PROBE_TIMEOUT_MS).then(
        () => true,
        () => false,
      ),
    open: (kind, events) => (kind === 'socket' ? openSocket : openPoll)(origin, events),
  };
}
