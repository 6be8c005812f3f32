import { lookup } from 'node:dns/promises';
import { setTimeout as delay } from 'node:timers/promises';
import type { LookUp } from '../../shared/protocol/bridge';
import { DEFAULT_PORT } from '../../shared/protocol/limits';
import { fetchInfo, INFO_TIMEOUT_MS, type InfoOutcome } from './fetch-info';
import { parseTypedAddress } from './typed-address';

/** A host whose usual port is taken moves to the next one. */
const SPARE_PORTS = [1, 2, 3, 4].map((step) => DEFAULT_PORT + step);

/** IPv4 first, which is what a table announces. */
async function resolveName(name: string): Promise<string | undefined> {
  const found = await Promise.race([
    lookup(name, { all: true }).catch(() => []),
    delay(2 * INFO_TIMEOUT_MS, [], { ref: false }),
  ]);
  return (found.find(({ family }) => family === 4) ?? found[0])?.address;
}

async function tryUsualPorts(address: string): Promise<InfoOutcome> {
  const usual = await fetchInfo(address, DEFAULT_PORT);
  if (typeof usual !== 'string') return usual;
  const spares = await Promise.all(SPARE_PORTS.map((port) => fetchInfo(address, port, INFO_TIMEOUT_MS / 2)));
  return spares.find((outcome) => typeof outcome !== 'string') ?? usual;
}

/** The table at a typed address, or why there is none. */
export async function lookUp(typed: string): Promise<LookUp> {
  const parsed = parseTypedAddress(typed);
  if (typeof parsed === 'string') return { problem: parsed };
  const { host, port, ...keys } = parsed;
  const address = await resolveName(host);
  if (!address) return { problem: 'unknown-name' };
  const outcome = await (port === null ? tryUsualPorts(address) : fetchInfo(address, port));
  return typeof outcome === 'string' ? { problem: outcome } : { table: outcome, ...keys };
}
