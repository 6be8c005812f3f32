import { expect } from 'vitest';
import { resultOf as bookResultOf } from '../shared/book/result';
import { summarise } from '../shared/book/summary';
import { viewFor, padViewFor, type RandomBelow } from '../shared/engine';
import { faceOf } from '../shared/protocol/faces';
import { seededBelow } from '../shared/engine/test-kit';
import type { Request, Snapshot } from '../shared/protocol';
import { isRecordFinished, sheetOfRecord, type GameRecord } from '../shared/record';
import { newTableState } from '../shared/table/state';
import { MemoryStore, TestTable, type Visitor } from './table';

/** Someone in the room, with one phone. Every name that they go by starts with `name`. */
export interface Person {
  readonly name: string;
  phone: Visitor;
  isInRange: boolean;
  /** While `phone` is a borrowed one. */
  ownToken?: string;
}

const NAMES = ['Kari', 'Ola', 'Per', 'Liv', 'Nils'];

function resultOf(record: GameRecord) {
  return { players: record.players, totals: sheetOfRecord(record).totals };
}

/** A table, the people round it, and what must hold whatever they do. */
export class Evening {
  readonly random: RandomBelow;
  readonly store = new MemoryStore();
  readonly people: Person[];
  table: TestTable;
  /** Never has a seat, and is never told the code. */
  onlooker: Visitor;
  private readonly results = new Map<string, ReturnType<typeof resultOf>>();
  private readonly files = new Map<string, { text: string; record: GameRecord }>();

  constructor(seed: number) {
    this.random = seededBelow(seed);
    this.table = new TestTable(this.store, this.random(2 ** 30));
    this.onlooker = this.table.visit();
    this.people = NAMES.map((name) => ({ name, phone: this.table.visit(), isInRange: true }));
  }

  get snapshot(): Snapshot {
    return this.table.host.snapshot;
  }

  get present(): Person[] {
    return this.people.filter(({ isInRange, phone }) => isInRange && !phone.bye);
  }

  /** The host, or the phone with the controls. */
  get manager(): Visitor {
    const phone = this.present.find((person) => person.phone.snapshot.you.manages)?.phone;
    return phone && this.random(2) === 0 ? phone : this.table.host;
  }

  any<Item>(items: readonly Item[]): Item | undefined {
    return items[this.random(Math.max(1, items.length))];
  }

  /** Whether there was someone to ask, and the table said yes. */
  ask(visitor: Visitor | undefined, request: Request): boolean {
    return visitor?.ask(request) === null;
  }

  /** Asks for a move in the game, which must be in the journal as `event` if the table says yes. */
  move(visitor: Visitor, request: Request, event: object): boolean {
    const before = this.table.record.events.length;
    if (!this.ask(visitor, request)) return false;
    expect(this.table.record.events[before], 'an accepted move is on the disk').toMatchObject(event);
    return true;
  }

  /** The game at the table has been corrected on purpose. */
  corrected(): void {
    this.results.delete(this.snapshot.table.gameId!);
  }

  async connect(person: Person, token = person.phone.token): Promise<void> {
    await person.phone.drop();
    const code = this.snapshot.table.code ?? undefined;
    person.phone = this.table.visit({ token, code });
    person.isInRange = true;
  }

  /** As after a crash, or with `asNewTable`, as when the app is opened for another evening. */
  async restart(asNewTable: boolean): Promise<void> {
    this.table.table.close();
    if (asNewTable)
      this.store.table = newTableState(`table-${this.random(1e9)}`, this.store.table, this.table.record);
    this.table = new TestTable(this.store, this.random(2 ** 30));
    this.onlooker = this.table.visit();
    for (const person of this.people) if (person.isInRange) await this.connect(person);
  }

  /** `gameBefore` was at the table when the last step began. */
  check(gameBefore: string | null): void {
    for (const id of this.store.games.keys()) this.checkSavedGame(id, gameBefore);
    const record = this.files.get(this.snapshot.table.gameId ?? '')?.record;
    if (record) this.checkShownIsSaved(record);
    for (const person of this.people) this.checkHands(person.phone, person.name);
    for (const visitor of [this.table.host, this.onlooker]) this.checkHands(visitor, null);
    expect(this.table.logged.filter((line) => /failed|refused/.test(line))).toEqual([]);
  }

  private checkSavedGame(id: string, gameBefore: string | null): void {
    const [text, known] = [this.store.games.get(id)!, this.files.get(id)];
    if (text === known?.text) return;
    expect([gameBefore, this.snapshot.table.gameId], 'only the game at the table changes').toContain(id);
    expect(text.startsWith(known?.text ?? ''), 'a journal only grows').toBe(true);
    const record = this.store.loadGame(id)!;
    this.files.set(id, { text, record });
    const result = this.results.get(id);
    if (result) expect(resultOf(record), 'a finished game stays as it ended').toEqual(result);
    if (isRecordFinished(record)) this.results.set(id, resultOf(record));
  }

  private checkShownIsSaved(record: GameRecord): void {
    const { game, pad, players } = this.snapshot;
    const saved = record.mode === 'cards' ? viewFor(record.game, null) : padViewFor(record.game, null);
    expect(game ?? pad, 'what is shown is on the disk').toEqual(saved);
    if (isRecordFinished(record)) {
      expect(
        players.map(({ name, kind, face }) => ({ name, isBot: kind === 'bot', face })),
        'a game that is over is shown with those whom its result names',
      ).toEqual(
        bookResultOf(summarise(record)).players.map(({ name, isBot, face }) => ({ name, isBot, face })),
      );
      return;
    }
    expect(
      players.map(({ name, level, face }) => ({ name, bot: level, face })),
      'a game is shown with its own players',
    ).toEqual(
      record.players.map(({ name, bot, face }) => ({
        name,
        bot,
        face: faceOf({ name, face }, bot !== null),
      })),
    );
  }

  private checkHands(visitor: Visitor, name: string | null): void {
    for (const message of visitor.messages.splice(0)) {
      if (message.type !== 'snapshot') continue;
      const { game, pad, you, players, table } = message;
      if (visitor === this.onlooker) expect(table.code, 'an onlooker is not sent the code').toBeNull();
      const round = game?.round ?? pad?.round;
      const hasSecrets = Boolean(game?.round?.hand.length) || (round?.sealedBid ?? null) !== null;
      if (you.player === null && !hasSecrets) continue;
      // A finished game names whose result a column is, which may be another than who had the seat last.
      const owner = (message.seats ?? players)[game?.seat ?? you.player ?? -1]?.name;
      expect(name !== null && owner?.startsWith(name), `${name} is sent the seat of ${owner}`).toBe(true);
    }
  }
}
