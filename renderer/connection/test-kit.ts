import { StagedGame } from '../../testing/stage';
import { createSafeStorage, type SafeStorage } from './storage';
import type { Transports, TransportEvents, TransportKind } from './transports';

/** What a stranger sees of a real table. */
export const LOBBY = new StagedGame({ names: ['Kari', 'Ola'] }).visit().snapshot;

/** As where a browser refuses all storage. */
export function memoryStorage(): SafeStorage {
  return createSafeStorage(() => {
    throw new Error('No storage');
  });
}

/** A transport whose far end the test plays. */
class FakeTransport {
  readonly sent: Record<string, unknown>[] = [];
  isClosed = false;

  constructor(
    readonly kind: TransportKind,
    readonly events: TransportEvents,
  ) {}

  say(message: unknown) {
    this.events.received(JSON.stringify(message));
  }

  welcome() {
    this.events.opened();
    this.say({ type: 'welcome', protocol: 2 });
    this.say(LOBBY);
  }

  answer(error: string | null = null, result?: unknown) {
    this.say({ type: 'reply', id: this.sent.at(-1)!.id, error, result });
  }
}

export class FakeTransports implements Transports {
  readonly lines: FakeTransport[] = [];
  isUp = true;

  get line() {
    return this.lines.at(-1)!;
  }

  /** While the network is down, a probe hangs, as it does where packets are dropped. */
  probe() {
    return this.isUp ? Promise.resolve(true) : new Promise<boolean>(() => {});
  }

  open(kind: TransportKind, events: TransportEvents) {
    const line = new FakeTransport(kind, events);
    this.lines.push(line);
    return {
      send: (text: string) => void line.sent.push(JSON.parse(text) as Record<string, unknown>),
      close: () => void (line.isClosed = true),
    };
  }
}
