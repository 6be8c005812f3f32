/** A way to exchange text messages with the host. Once closed, it reports nothing more. */
export interface Transport {
  send(text: string): void;
  close(): void;
}

export interface TransportEvents {
  opened(): void;
  received(text: string): void;
  lost(closeCode?: number): void;
}

export type TransportKind = 'socket' | 'poll';

/** Everything that a connection needs from the outside, so that tests can stand in for it. */
export interface Network {
  /** Whether the host answers over plain http. */
  probe(): Promise<boolean>;
  open(kind: TransportKind, events: TransportEvents): Transport;
}
