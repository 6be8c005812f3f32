import type { FoundTable } from '../../shared/protocol/bridge';
import type { Log } from '../log';

/** Returns a switch for the search. It runs only while the list is on screen, and is loaded on first use. */
export function createBrowsing(
  log: Log,
  onTables: (tables: FoundTable[]) => void,
): (on: boolean) => Promise<void> {
  let stop: (() => Promise<void>) | null = null;
  return async (on) => {
    const { browse } = await import('../discovery/browse');
    // Starting over gives a restarted page the whole list.
    void stop?.();
    stop = on ? browse(log, onTables) : null;
  };
}
