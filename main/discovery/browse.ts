import type { Bonjour, Browser } from 'bonjour-service';
import type { FoundTable } from '../../shared/protocol/bridge';
import { MDNS_TYPE } from '../../shared/protocol/limits';
import type { Log } from '../log';
import { fetchInfo } from './fetch-info';
import { keepMdnsSockets } from './mdns-sockets';
import { trackNearby } from './nearby';

/** A search asks only once, and Wi-Fi loses multicast packets readily. */
const SEARCH_EVERY_MS = 500;
const CONFIRM_EVERY_MS = 1000;

/** Reports the tables nearby whenever the list changes. Returns a function that stops it. */
export function browse(log: Log, onChange: (tables: FoundTable[]) => void): () => Promise<void> {
  let isStopped = false;
  const nearby = trackNearby(fetchInfo, (tables) => {
    if (!isStopped) onChange(tables);
  });
  const searches: Browser[] = [];

  function search(socket: Bonjour): void {
    // The record's own addresses may be Docker's. The one that the packet came from is reachable.
    const started = socket.find({ type: MDNS_TYPE }, ({ referer, port, name }) => {
      if (referer && port > 0 && !isStopped) nearby.heard(referer.address, port, name);
    });
    searches.push(started);
  }

  const sockets = keepMdnsSockets({ log, onOpen: search });
  const timers = [
    setInterval(() => {
      for (const old of searches.splice(0)) old.stop();
      sockets.current().forEach(search);
    }, SEARCH_EVERY_MS),
    setInterval(nearby.refresh, CONFIRM_EVERY_MS),
  ];

  return () => {
    isStopped = true;
    timers.forEach(clearInterval);
    return sockets.close();
  };
}
