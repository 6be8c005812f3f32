import type { GameEntry } from '../book/listing';
import type { Merge } from '../book/spellings';
import type { Card, GameView, RandomBelow, Seat } from '../engine';
import type {
  BotLevel,
  ByeReason,
  DiskProblem,
  FileProblem,
  ManageInfo,
  SeatMove,
  Snapshot,
} from '../protocol';
import type { Holiday } from '../protocol/holiday';
import type { GameEvent, GameRecord } from '../record';
import type { TableState } from './state';

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** The same moment in ISO 8601, in UTC. */
  timestamp(): string;
  /** Returns a function that cancels the call. */
  after(ms: number, call: () => void): () => void;
}

/** Each write is on the disk when it returns null. */
export interface Store {
  saveTable(state: TableState): DiskProblem | null;
  saveGame(record: GameRecord): DiskProblem | null;
  /** `record` ends with `event`. */
  appendEvent(record: GameRecord, event: GameEvent): DiskProblem | null;
  loadGame(id: string): GameRecord | null;
  hasGame(id: string): boolean;
}

export interface LocalNetwork {
  readonly port: number;
  readonly addresses: readonly (ManageInfo['addresses'][number] & { readonly isDoubtful?: boolean })[];
}

/** The table only passes questions on, so no move waits for the book. */
export interface TableBook {
  status(): Snapshot['book'];
  holiday(atTable: GameRecord | null): Promise<Holiday>;
  merges(): readonly Merge[];
  entryOf(record: GameRecord): Promise<GameEntry>;
}

/** The world outside the table. */
export interface Ports {
  readonly clock: Clock;
  readonly store: Store;
  readonly randomBelow: RandomBelow;
  /** 128 random bits, in hex. */
  readonly newToken: () => string;
  readonly thinker: {
    move(view: GameView, level: BotLevel): Promise<number | Card>;
    hint(view: GameView): Promise<unknown>;
  };
  readonly analysis: {
    rounds(record: GameRecord): unknown;
    review(record: GameRecord, seat: Seat | null): unknown;
  };
  readonly book?: TableBook;
  readonly network: () => LocalNetwork;
  readonly platform: ManageInfo['platform'];
  readonly fileProblems: readonly FileProblem[];
  readonly log: (line: string) => void;
}

/** One connection, as the table sees it. */
export interface Link {
  /** False for the host's own machine. */
  readonly isRemote: boolean;
  /** A snapshot that shows this connection nothing new is not sent, so not even the timing of a secret shows. */
  show(snapshot: Snapshot): void;
  send(text: string): void;
  /** Says goodbye and hangs up. */
  close(reason: ByeReason, seatMove?: SeatMove): void;
}
