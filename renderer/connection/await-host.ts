import { parseJson } from '../../shared/protocol';
import { askForInfo, type Transports } from './transports';

const FAST_INTERVAL_MS = 500;
const SLOW_INTERVAL_MS = 1400;
const FAST_PROBES = 120;

/**
 * Probes until the host answers, and returns a function that gives up. Sockets are no good for this:
 * browsers queue them behind one that hangs, and delay them for seconds after a few failures.
 */
export function awaitHost(transports: Pick<Transports, 'probe'>, found: () => void): () => void {
  let probes = 0;
  let waiting = true;
  let timer: ReturnType<typeof setTimeout>;

  function stop(): void {
    waiting = false;
    clearTimeout(timer);
  }

  function probe(): void {
    probes += 1;
    timer = setTimeout(probe, probes < FAST_PROBES ? FAST_INTERVAL_MS : SLOW_INTERVAL_MS);
    void transports.probe().then((answered) => {
      if (!answered || !waiting) return;
      stop();
      found();
    });
  }

  probe();
  return stop;
}

async function isOpen(origin: string): Promise<boolean> {
  const info = parseJson(await askForInfo(origin).catch(() => ''));
  return typeof info === 'object' && info !== null && 'private' in info && info.private === false;
}

/** Waits until a private table needs no code, and returns a function that gives up. No code is guessed. */
export function awaitOpenTable(origin: string, opened: () => void): () => void {
  return awaitHost({ probe: () => isOpen(origin) }, opened);
}
