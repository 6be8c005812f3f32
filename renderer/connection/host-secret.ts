import { deviceShelf, tabShelf } from './storage';

const KEY = 'secret';

/** A browser that has managed the table does so in every tab, but for one that is opened as a display. */
export function knownSecret(role: 'player' | 'display'): string | undefined {
  return tabShelf.read(KEY) ?? (role === 'player' ? deviceShelf.read(KEY) : undefined);
}

export function trySecret(secret: string): void {
  tabShelf.write(KEY, secret);
}

/** Keeps a secret that the host accepted, and forgets one that it did not. */
export function settleSecret(secret: string, isAccepted: boolean): void {
  if (isAccepted) return deviceShelf.write(KEY, secret);
  for (const shelf of [tabShelf, deviceShelf]) if (shelf.read(KEY) === secret) shelf.write(KEY, undefined);
}
