import { finishedRounds } from '../shared/analysis/rounds';
import { quickMove } from '../shared/bots';
import { STANDARD_RULES, type Rules } from '../shared/engine';
import { chance } from '../shared/engine/test-kit';
import { parseHostMessage, PROTOCOL } from '../shared/protocol';
import type { DiskProblem, Hello, HostMessage, Reply, Request, Snapshot } from '../shared/protocol';
import { readRecord, writeLine, writeRecord, type GameRecord } from '../shared/record';
import { checkAsRelease1 } from '../fixtures/release-1.0.0/check';
import { Door } from '../main/server/door';
import { Session } from '../main/server/session';
import type { Clock, Ports, Store } from '../shared/table/ports';
import { newTableState, type TableState } from '../shared/table/state';
import { Table } from '../shared/table/table';

export const SECRET = 'the-secret';

/** Time passes only when a test says so. */
export class TestClock implements Clock {
  private time = 0;
  private readonly timers = new Set<{ at: number; call: () => void }>();

  now = () => this.time;
  timestamp = () => '2026-12-25T18:00:00.000Z';

  after(ms: number, call: () => void) {
    const timer = { at: this.time + ms, call };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  async pass(ms: number) {
    const end = this.time + ms;
    for (;;) {
      for (let turn = 0; turn < 5; turn++) await Promise.resolve();
      const [next] = [...this.timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!next) break;
      this.timers.delete(next);
      this.time = next.at;
      next.call();
    }
    this.time = end;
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

  loadGame(id: string | null | undefined) {
    const read = readRecord(this.games.get(id ?? '') ?? '');
    return read.ok ? read.record : null;
  }

  private write(change: () => unknown) {
    if (!this.problem) change();
    return this.problem;
  }
}

/** One connection, through the real session and door, without a socket. */
export class Visitor {
  readonly texts: string[] = [];
  readonly messages: HostMessage[] = [];
  readonly session: Session;
  snapshot!: Snapshot;
  token: string | undefined;
  bye: string | undefined;
  waitingBytes = 0;
  protocol = PROTOCOL;

  constructor({ table, door, clock, ports }: TestTable, address: string) {
    this.session = new Session(
      { table, door, clock, log: ports.log },
      {
        address,
        isRemote: address !== '127.0.0.1',
        waitingBytes: () => this.waitingBytes,
        send: (text) => this.receive(text),
        hangUp: () => {},
      },
    );
  }

  get id() {
    return this.snapshot.players[this.snapshot.you.player!]!.id;
  }

  get lastReply() {
    return this.messages.at(-1) as Reply;
  }

  /** The refusal, or null. */
  ask(request: Request) {
    this.session.receive(JSON.stringify({ id: 1, ...request }));
    return this.lastReply.error;
  }

  /** Throws on a refusal. */
  send(request: Request) {
    const error = this.ask(request);
    if (error) throw new Error(`"${request.type}" was refused: ${error}`);
  }

  /** The request that answers the prompt sensibly. */
  answer(): Request {
    const { prompt, game } = this.snapshot;
    if (prompt!.choice.kind === 'forehead-card') return { type: 'play', prompt: prompt!.id };
    const move = quickMove(game!);
    const { id } = prompt!;
    return typeof move === 'number'
      ? { type: 'bid', prompt: id, bid: move }
      : { type: 'play', prompt: id, card: move };
  }

  bid(bid: number) {
    return this.ask({ type: 'bid', prompt: this.snapshot.prompt!.id, bid });
  }

  async drop() {
    this.session.end();
    await Promise.resolve();
  }

  private receive(text: string) {
    const message = this.protocol === 1 ? checkAsRelease1(text) : parseHostMessage(text);
    if (!message || message.type === 'unknown') throw new Error(`The host broke the protocol: ${text}`);
    this.texts.push(text);
    this.messages.push(message);
    if (message.type === 'snapshot') this.snapshot = message;
    if (message.type === 'seated') this.token = message.token;
    if (message.type === 'bye') this.bye = message.reason;
  }
}

/** A table in memory, with its host connected. Given the store of an earlier one, it is that table restarted. */
export class TestTable {
  readonly clock = new TestClock();
  readonly logged: string[] = [];
  readonly ports: Ports;
  readonly table: Table;
  readonly door: Door;
  readonly host: Visitor;

  constructor(
    readonly store = new MemoryStore(),
    seed = store.table ? 2 : 1,
    changes: Partial<Ports> = {},
  ) {
    const randomBelow = chance(seed);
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
    this.table = new Table(this.ports, state, store.loadGame(state.gameId));
    this.door = new Door(this.table, SECRET, this.clock.now);
    this.host = this.visit({ secret: SECRET }, '127.0.0.1');
  }

  get record() {
    return this.store.loadGame(this.store.table?.gameId)!;
  }

  visit(hello: Partial<Hello> = {}, address = '10.77.0.2') {
    const visitor = new Visitor(this, address);
    visitor.token = hello.token;
    if (hello.protocol === 1) visitor.protocol = 1;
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
    this.host.send({ type: 'set-rules', rules: { ...STANDARD_RULES, ...rules } });
    this.host.send({ type: 'set-dealer', player: this.host.snapshot.players.at(-1)!.id });
    this.host.send({ type: 'start' });
  }

  /** The players and the clock go on until the condition holds. */
  async playUntil(players: readonly Visitor[], condition: (snapshot: Snapshot) => unknown) {
    for (let step = 0; !condition(this.host.snapshot); step++) {
      if (step > 50_000) throw new Error('The table is stuck');
      const mover = players.find(({ snapshot: { prompt, game } }) => {
        return prompt && !(prompt.choice.kind === 'bid' && game!.round!.sealedBid !== null);
      });
      if (mover) mover.send(mover.answer());
      else await this.clock.pass(500);
    }
  }
}

export const isFinished = (snapshot: Snapshot) => snapshot.table.stage === 'finished';
