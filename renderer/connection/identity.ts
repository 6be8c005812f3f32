import { PROTOCOL, type Hello } from '../../shared/protocol';
import { deviceShelf } from './storage';

/** Which table to connect to, and as what. */
export interface Target {
  readonly origin: string;
  /** A display never sends a seat's token, so it is never sent a hand. */
  readonly role: 'player' | 'display';
  readonly secret?: string;
  readonly code?: string;
}

/**
 * A browser's storage already belongs to one host. The desktop app's serves many: its own table,
 * whose port can differ between runs, and any that it joins.
 */
function keyFor(what: 'token' | 'code', { origin, secret }: Target): string {
  return `${what}.${secret !== undefined || origin === location.origin ? 'own' : origin}`;
}

export function remember(what: 'token' | 'code', target: Target, value: string | undefined): void {
  deviceShelf.write(keyFor(what, target), value);
}

export function helloFor(target: Target): Hello {
  return {
    type: 'hello',
    protocol: PROTOCOL,
    token: target.role === 'player' ? deviceShelf.read(keyFor('token', target)) : undefined,
    secret: target.secret,
    code: target.code ?? deviceShelf.read(keyFor('code', target)),
  };
}
