import { finishedRounds } from '../shared/review/rounds';
import { quickMove } from '../shared/bots';
import type { Rules } from '../shared/engine';
import { seededBelow } from '../shared/engine/test-kit';
import {
  PROTOCOL,
  type DiskProblem,
  type Hello,
  type HostMessage,
  type Reply,
  type Request,
  type Snapshot,
} from '../shared/protocol';
import { readRecord, writeLine, writeRecord, type GameRecord } from '../shared/record';
import { ConnectionGate } from '../main/server/connection-gate';
import { Session } from '../main/server/session';
import type { Clock, Ports, Store } from '../shared/table/ports';
import { newTableState, type TableState } from '../shared/table/state';
import { mustAct, Player, requestsToStart } from './player';
import { WatchedTable } from './watched-table';

export const SECRET = 'the-secret';

/** Time passes only when a test says so. */
class TestClock implements Clock {
  private time = 0;
  private readonly timers = new Set<{ at: number; call: () => void }>();

  now = () => this.time;
  timestamp = () => '2026-12-25T18:00:00.000Z';

  after(ms: number, call: () => void) {
    const timer = { at: this.time + ms, call };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  /** Lets the promises that are due go first. */
  async settle() {
    for (let turn = 0; turn < 5; turn++) await Promise.resolve();
  }

  async pass(ms: number) {
    const end = this.time + ms;
    await this.settle();
    while (this.next && this.next.at <= end) {
      this.skipToNext();
      await this.settle();
    }
    this.time = end;
  }

  skipToNext() {
    const { next } = this;
    if (!next) throw new Error('The table is stuck: nobody can move, and nothing is waited for');
    this.timers.delete(next);
    this.time = next.at;
    next.call();
  }

  private get next() {
    return [...this.timers].sort((a, b) => a.at - b.at)[0];
  }
}

/** Keeps games as text, so that a restart goes through the real format. */
export class MemoryStore implements Store {
  problem: DiskProblem | null = null;
  table: TableState | null = null;
  readonly games = new Map<string, string>();

  saveTable = (state: TableState) => this.write(() => (this.table = state));
  saveGame = (record: GameRecord) => this.write(() => this.games.set(record.header.id, writeRecord(record)));
  appendEvent: Store['appendEvent'] = ({ header: { id } }, event) =>
    this.write(() => this.games.set(id, this.games.get(id)! + writeLine(event)));

  hasGame = (id: string) => this.games.has(id);

  loadGame(id: string | null | undefined) {
    const read = readRecord(this.games.get(id ?? '') ?? '');
    return read.ok ? read.record : null;
  }

  private write(change: () => unknown) {
    if (!this.problem) change();
    return this.problem;
  }
}

/** The scripted player in memory: through the real session and gate, with every reply at once. */
export class Visitor extends Player {
  readonly messages: HostMessage[] = [];
  readonly session: Session;
  waitingBytes = 0;

  constructor({ table, gate, clock, ports }: TestTable, address: string) {
    super();
    this.session = new Session(
      { table, gate, clock, log: ports.log },
      {
        address,
        isRemote: address !== '127.0.0.1',
        waitingBytes: () => this.waitingBytes,
        send: (text) => this.messages.push(this.receive(text)),
        hangUp: () => {},
      },
    );
  }

  get lastReply() {
    return this.messages.at(-1) as Reply;
  }

  /** The refusal, or null. */
  ask(request: Request) {
    this.session.receive(JSON.stringify({ id: 1, ...request }));
    return this.lastReply.error;
  }

  send(request: Request) {
    const error = this.ask(request);
    if (error) throw new Error(`"${request.type}" was refused: ${error}`);
  }

  bid(bid: number) {
    return this.ask({ type: 'bid', prompt: this.snapshot.prompt!.id, bid });
  }

  async drop() {
    this.session.end();
    await Promise.resolve();
  }
}

/** A table in memory, with its host connected. Given the store of an earlier one, it is that table restarted. */
export class TestTable {
  readonly clock = new TestClock();
  readonly logged: string[] = [];
  readonly ports: Ports;
  readonly table: WatchedTable;
  readonly gate: ConnectionGate;
  readonly host: Visitor;

  constructor(
    readonly store = new MemoryStore(),
    seed = store.table ? 2 : 1,
    changes: Partial<Ports> = {},
  ) {
    const randomBelow = seededBelow(seed);
    const newToken = () => Array.from({ length: 32 }, () => randomBelow(16).toString(16)).join('');
    this.ports = {
      clock: this.clock,
      store,
      randomBelow,
      newToken,
      thinker: { move: async (view) => quickMove(view), hint: async (view) => ({ seat: view.seat }) },
      analysis: { rounds: finishedRounds, review: (_, seat) => ({ seat }) },
      network: () => ({
        port: 5252,
        addresses: ['10.77.0.1', '172.17.0.1'].map((address) => ({ address, adapter: '' })),
      }),
      platform: 'linux',
      fileProblems: [],
      log: (line) => this.logged.push(line),
      ...changes,
    };
    const state = store.table ?? newTableState(newToken(), null);
    this.table = new WatchedTable(this.ports, state, store.loadGame(state.gameId));
    this.gate = new ConnectionGate(this.table, SECRET, this.clock.now);
    this.host = this.visit({ secret: SECRET }, '127.0.0.1');
  }

  get record() {
    return this.store.loadGame(this.store.table?.gameId)!;
  }

  visit(hello: Partial<Hello> = {}, address = '10.77.0.2') {
    const visitor = new Visitor(this, address);
    visitor.token = hello.token;
    visitor.session.receive(JSON.stringify({ type: 'hello', protocol: PROTOCOL, ...hello }));
    return visitor;
  }

  seat<const Names extends readonly string[]>(...names: Names) {
    return names.map((name) => {
      const visitor = this.visit();
      visitor.send({ type: 'join', name });
      return visitor;
    }) as { [Index in keyof Names]: Visitor };
  }

  /** The last seat deals. */
  start(rules: Partial<Rules> = {}) {
    for (const request of requestsToStart(this.host.snapshot, rules)) this.host.send(request);
  }

  /** The players and the clock go on until the condition holds. */
  async playUntil(players: readonly Visitor[], condition: (snapshot: Snapshot) => unknown) {
    for (let step = 0; !condition(this.host.snapshot); step++) {
      if (step > 50_000) throw new Error('The table is stuck');
      const mover = players.find(({ snapshot }) => mustAct(snapshot));
      if (mover) mover.send(mover.answer());
      else await this.clock.pass(500);
    }
  }
}

export const isFinished = (snapshot: Snapshot) => snapshot.table.stage === 'finished';
