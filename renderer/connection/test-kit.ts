import type { PlayerInfo, Snapshot } from '../../shared/protocol';
import { lobbySnapshot as stagedLobby } from '../presentation/testing/staged-game';
import { createShelf, type Shelf } from './storage';
import type { Network, TransportEvents, TransportKind } from './transport';

export function playerNamed(name: string, changes: Partial<PlayerInfo> = {}): PlayerInfo {
  return { id: name, name, kind: 'human', level: null, look: 0, away: false, standIn: false, ...changes };
}

export function lobbySnapshot(
  you: Partial<Snapshot['you']> = {},
  table: Partial<Snapshot['table']> = {},
): Snapshot {
  const lobby = stagedLobby(['Kari', 'Ola'], null);
  return { ...lobby, table: { ...lobby.table, ...table }, you: { ...lobby.you, ...you } };
}

/** As where a browser refuses all storage. */
export function memoryShelf(): Shelf {
  return createShelf(() => {
    throw new Error('No storage');
  });
}

/** A transport whose far end the test plays. */
export class Line {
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
    this.say({ type: 'welcome', protocol: 1 });
    this.say(lobbySnapshot());
  }

  answer(error: string | null = null, result?: unknown) {
    this.say({ type: 'reply', id: this.sent.at(-1)!.id, error, result });
  }
}

export class TestNetwork implements Network {
  readonly lines: Line[] = [];
  isUp = true;

  get line() {
    return this.lines.at(-1)!;
  }

  /** While the network is down, a probe hangs, as it does where packets are dropped. */
  probe() {
    return this.isUp ? Promise.resolve(true) : new Promise<boolean>(() => {});
  }

  open(kind: TransportKind, events: TransportEvents) {
    const line = new Line(kind, events);
    this.lines.push(line);
    return {
      send: (text: string) => void line.sent.push(JSON.parse(text) as Record<string, unknown>),
      close: () => void (line.isClosed = true),
    };
  }
}
