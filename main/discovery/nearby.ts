import type { FoundTable } from '../../shared/protocol/bridge';
import type { InfoOutcome } from './fetch-info';

/** A killed host says no goodbye, and its record would otherwise stand for eight hours. */
export const EXPIRY_MS = 8000;
/** Bounds the requests that a flood of false records can cause. */
export const MAX_CANDIDATES = 32;
/** On a lossy network a fresh request often overtakes one that waits to resend. */
const MAX_PENDING = 3;

interface Candidate {
  readonly address: string;
  readonly port: number;
  /** The mDNS name. It tells hosts apart, which the table's id does not when a folder was copied. */
  instance: string;
  heardAt: number;
  pending: number;
  confirmed: { readonly table: FoundTable; readonly at: number } | null;
}

export interface Nearby {
  /** mDNS has named this place. */
  heard(address: string, port: number, instance: string): void;
  /** Asks every place again, and forgets the silent ones. */
  refresh(): void;
}

/** The list of tables nearby. mDNS only hints; a table is listed for as long as it answers over HTTP. */
export function trackNearby(
  ask: (address: string, port: number) => Promise<InfoOutcome>,
  onChange: (tables: FoundTable[]) => void,
): Nearby {
  const candidates = new Map<string, Candidate>();
  let published = '[]';

  function publish(): void {
    // A host with several addresses is heard at each of them.
    const byHost = new Map<string, FoundTable>();
    for (const { instance, confirmed } of candidates.values()) {
      if (confirmed && !byHost.has(instance)) byHost.set(instance, confirmed.table);
    }
    const tables = [...byHost.values()];
    if (JSON.stringify(tables) === published) return;
    published = JSON.stringify(tables);
    onChange(tables);
  }

  async function confirm(candidate: Candidate): Promise<void> {
    if (candidate.pending >= MAX_PENDING) return;
    candidate.pending++;
    const outcome = await ask(candidate.address, candidate.port);
    candidate.pending--;
    if (typeof outcome !== 'string') candidate.confirmed = { table: outcome, at: performance.now() };
    else if (outcome !== 'no-answer') candidate.confirmed = null;
    publish();
  }

  /** An unconfirmed place gives way, so that false records cannot keep a real table off the list. */
  function freeUpSlot(): boolean {
    if (candidates.size < MAX_CANDIDATES) return true;
    const [spare] = [...candidates].find(([, { confirmed, pending }]) => !confirmed && pending === 0) ?? [];
    return spare !== undefined && candidates.delete(spare);
  }

  return {
    heard(address, port, instance) {
      const key = `${address}:${port}`;
      const known = candidates.get(key);
      if (known) Object.assign(known, { instance, heardAt: performance.now() });
      else if (freeUpSlot()) {
        const candidate = {
          address,
          port,
          instance,
          heardAt: performance.now(),
          pending: 0,
          confirmed: null,
        };
        candidates.set(key, candidate);
        void confirm(candidate);
      }
    },
    refresh() {
      const oldest = performance.now() - EXPIRY_MS;
      for (const [key, candidate] of candidates) {
        if (candidate.confirmed && candidate.confirmed.at < oldest) candidate.confirmed = null;
        if (!candidate.confirmed && candidate.heardAt < oldest) candidates.delete(key);
        else void confirm(candidate);
      }
      publish();
    },
  };
}
