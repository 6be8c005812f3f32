import type { Network } from './transport';

const EAGER_MS = 500;
const PATIENT_MS = 1400;
const EAGER_PROBES = 120;

/**
 * Probes until the host answers, and returns a function that gives up. Sockets are no good for this:
 * browsers queue them behind one that hangs, and delay them for seconds after a few failures.
 */
export function awaitHost(network: Pick<Network, 'probe'>, found: () => void): () => void {
  let probes = 0;
  let waiting = true;
  let timer: ReturnType<typeof setTimeout>;

  function stop(): void {
    waiting = false;
    clearTimeout(timer);
  }

  function probe(): void {
    probes += 1;
    timer = setTimeout(probe, probes < EAGER_PROBES ? EAGER_MS : PATIENT_MS);
    void network.probe().then((answered) => {
      if (!answered || !waiting) return;
      stop();
      found();
    });
  }

  probe();
  return stop;
}
