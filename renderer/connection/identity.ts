import { PROTOCOL, type Hello, type Snapshot } from '../../shared/protocol';
import { deviceStorage, tabStorage, type SafeStorage } from './storage';

/** Which table to connect to, and as what. */
export interface Target {
  readonly origin: string;
  /** A display never sends a seat's token, so it is never sent a hand. */
  readonly role: 'player' | 'display';
  readonly secret?: string;
  readonly code?: string;
}

export interface IdentityPorts {
  readonly device: SafeStorage;
  readonly tab: SafeStorage;
  /** Where the page itself came from. */
  readonly pageOrigin: string;
}

/** What a window knows about one of the people who play on it, at one table. */
export interface Identity {
  /** Numbers the people on this device, from 0. */
  readonly slot: number;
  /** Also one that was proposed, and may have got a seat. */
  hasToken(): boolean;
  token(): string | undefined;
  /** The seat went with a change of game, and so may come back with another. */
  isSetAside(): boolean;
  /** Null when a newer tab took the seat while this one could not be told. */
  hello(): Hello | null;
  /** The token to propose in a join. Later hellos carry it, so the seat is found even if the reply is lost. */
  proposeToken(): string;
  /** The join was refused. */
  withdrawProposal(): void;
  seated(token: string): void;
  saw(snapshot: Snapshot): void;
  forgetToken(): void;
}

function randomToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function identityAt(target: Target, { device, tab, pageOrigin }: IdentityPorts, slot = 0): Identity {
  // The desktop app's storage serves the tables that it joins, and its own, whose port can change.
  const isOwn = target.secret !== undefined || target.origin === pageOrigin;
  const host = isOwn ? 'own' : target.origin;
  const seat = slot === 0 ? host : `${host}.${slot}`;
  const [tokenKey, proposedKey, holderKey] = [`token.${seat}`, `proposed.${seat}`, `holder.${seat}`];
  const [asideKey, codeKey] = [`aside.${seat}`, `code.${host}`];
  const windowId = String(Math.random());
  let token = target.role === 'player' ? (tab.read(tokenKey) ?? device.read(tokenKey)) : undefined;
  let proposed = target.role === 'player' ? tab.read(proposedKey) : undefined;
  let greetedWith: string | undefined;
  let code = target.code ?? device.read(codeKey);
  let isCodeSaved = false;
  let holdsSeat = false;
  let gameId: string | null = null;

  function withdrawProposal(): void {
    proposed = undefined;
    tab.write(proposedKey, undefined);
  }

  function seated(given: string): void {
    token = given;
    holdsSeat = true;
    withdrawProposal();
    tab.write(asideKey, undefined);
    tab.write(tokenKey, given);
    device.write(tokenKey, given);
    device.write(holderKey, windowId);
  }

  function forgetToken(): void {
    if (device.read(tokenKey) === token) device.write(tokenKey, undefined);
    tab.write(tokenKey, undefined);
    token = undefined;
    holdsSeat = false;
    withdrawProposal();
  }

  return {
    slot,
    hasToken: () => (proposed ?? token) !== undefined,
    token: () => token,
    isSetAside: () => token !== undefined && tab.read(asideKey) !== undefined,
    hello() {
      if (holdsSeat && device.read(tokenKey) === token && device.read(holderKey) !== windowId) return null;
      greetedWith = proposed ?? token;
      return { type: 'hello', protocol: PROTOCOL, token: greetedWith, secret: target.secret, code };
    },
    proposeToken() {
      proposed ??= randomToken();
      tab.write(proposedKey, proposed);
      return proposed;
    },
    withdrawProposal,
    seated,
    saw({ you, table }) {
      // A token that gives no seat is kept: its game may only have been set aside.
      if (you.player === null && you.nextSeat === undefined) {
        if (holdsSeat && table.gameId !== gameId) tab.write(asideKey, 'true');
        holdsSeat = false;
      } else if (proposed !== undefined && proposed === greetedWith) seated(proposed);
      else if (token !== undefined && !holdsSeat) seated(token);
      gameId = table.gameId;
      // A table can become private, or get a new code, while this window is at it.
      const current = table.code ?? undefined;
      if (!isCodeSaved || current !== code) device.write(codeKey, current);
      isCodeSaved = true;
      code = current;
    },
    forgetToken,
  };
}

const SECRET_KEY = 'secret';

/** A browser that has managed the table does so in every tab, but for one that is opened as a display. */
export function knownSecret(role: 'player' | 'display'): string | undefined {
  return tabStorage.read(SECRET_KEY) ?? (role === 'player' ? deviceStorage.read(SECRET_KEY) : undefined);
}

export function trySecret(secret: string): void {
  tabStorage.write(SECRET_KEY, secret);
}

/** Keeps a secret that the host accepted, and forgets one that it did not. */
export function settleSecret(secret: string, isAccepted: boolean): void {
  if (isAccepted) return deviceStorage.write(SECRET_KEY, secret);
  for (const storage of [tabStorage, deviceStorage])
    if (storage.read(SECRET_KEY) === secret) storage.write(SECRET_KEY, undefined);
}
