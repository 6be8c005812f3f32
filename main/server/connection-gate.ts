import { timingSafeEqual } from 'node:crypto';
import { MAX_CONNECTIONS, MAX_CONNECTIONS_PER_ADDRESS, PROTOCOL } from '../../shared/protocol';
import type { Hello, HostMessage } from '../../shared/protocol';
import type { Table } from '../../shared/table/table';

export type Bye = Omit<Extract<HostMessage, { type: 'bye' }>, 'type'>;
export interface Entry {
  readonly isHost: boolean;
}

const FREE_GUESSES = 3;
const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 60_000;
const MAX_GUESSERS = 1000;

function isSame(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** Decides who gets in, and as whom. */
export class ConnectionGate {
  private readonly connections = new Map<string, number>();
  private readonly guessers = new Map<string, { readonly wrong: number; readonly waitUntil: number }>();
  private total = 0;

  constructor(
    private readonly table: Table,
    private readonly secret: string,
    private readonly now: () => number,
  ) {}

  isSecret(given: string | undefined): boolean {
    return given !== undefined && isSame(given, this.secret);
  }

  /** Counts a connection, if there is room. The host's own machine is never crowded out by others. */
  enter(address: string, isRemote: boolean): boolean {
    const own = this.connections.get(address) ?? 0;
    if (own >= MAX_CONNECTIONS_PER_ADDRESS || (isRemote && this.total >= MAX_CONNECTIONS)) return false;
    this.connections.set(address, own + 1);
    this.total++;
    return true;
  }

  leave(address: string): void {
    const own = (this.connections.get(address) ?? 1) - 1;
    if (own === 0) this.connections.delete(address);
    else this.connections.set(address, own);
    this.total--;
  }

  /** A token or secret that is not known counts as none. A known one needs no code. */
  check(hello: Hello, address: string): Entry | Bye {
    if (hello.protocol !== PROTOCOL) return { reason: 'wrong-protocol', protocols: [PROTOCOL] };
    const entry = { isHost: this.isSecret(hello.secret) };
    const { code } = this.table;
    if (code === null || this.table.knowsToken(hello.token) || entry.isHost) return entry;
    return this.checkCode(hello.code?.replace(/\s/g, ''), code, address) ?? entry;
  }

  private checkCode(given: string | undefined, code: string, address: string): Bye | null {
    if (!given) return { reason: 'code-needed' };
    const { wrong, waitUntil } = this.guessers.get(address) ?? { wrong: 0, waitUntil: 0 };
    const now = this.now();
    if (now < waitUntil) return { reason: 'too-many-guesses', retryAfterMs: Math.ceil(waitUntil - now) };
    this.guessers.delete(address);
    if (isSame(given, code)) return null;

    const beyondFree = wrong + 1 - FREE_GUESSES;
    const wait = beyondFree < 0 ? 0 : Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** beyondFree);
    const [oldest] = this.guessers.keys();
    if (oldest !== undefined && this.guessers.size >= MAX_GUESSERS) this.guessers.delete(oldest);
    this.guessers.set(address, { wrong: wrong + 1, waitUntil: now + wait });
    return { reason: 'wrong-code' };
  }
}
