import { randomBytes } from 'node:crypto';
import { MDNS_TYPE } from '../../shared/protocol/limits';
import { characters } from '../../shared/protocol/text';
import type { Log } from '../log';
import { keepMdnsSockets } from './mdns-sockets';

export interface AdvertOptions {
  readonly name: string;
  readonly port: number;
  readonly bind?: string;
  readonly log: Log;
}

export interface Advert {
  rename(name: string): void;
  stop(): Promise<void>;
}

/** Past this size a record is still sent, but nobody can read it. */
const MAX_TXT_VALUE_BYTES = 255 - 'name='.length;

/** As many whole characters as fit. */
export function capBytes(text: string, limit: number): string {
  let kept = '';
  for (const character of characters(text)) {
    if (Buffer.byteLength(kept + character) > limit) break;
    kept += character;
  }
  return kept;
}

/** Announces a table on every network. The record holds its name and no more; `/info` has the rest. */
export function advertise({ name, port, bind, log }: AdvertOptions): Advert {
  // New for each run, since hosts with one name would remove each other, and a copied folder shares its table's id.
  const label = `bondebridge-${randomBytes(16).toString('hex')}`;
  let currentName = name;
  const sockets = keepMdnsSockets({
    bind,
    log,
    onOpen: (socket) =>
      socket.publish({
        name: label,
        type: MDNS_TYPE,
        // The default is the machine's own name, whose records belong to the operating system.
        host: `${label}.local`,
        port,
        txt: { name: capBytes(currentName, MAX_TXT_VALUE_BYTES) },
        // A random name cannot clash, and the probe would hide the table for a second.
        probe: false,
        disableIPv6: true,
      }),
  });

  return {
    rename(newName) {
      if (newName === currentName) return;
      currentName = newName;
      // On the old socket, a timer would announce the old name again.
      sockets.reopen();
    },
    stop: () => sockets.close(),
  };
}
