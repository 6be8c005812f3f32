import { mkdirSync, writeFileSync } from 'node:fs';
import { range } from '../../shared/engine';
import { isFinished, MemoryStore, TestTable, type Visitor } from '../../testing/table';
import { gamePath, gamesFolder } from '../storage/game-files';
import { bookWith } from './test-kit';

export const HOUR = 3_600_000;
/** In a list of players. */
export const BOT = 'bot';

/** A dealt game of one-card rounds on a real table, with a plain note of who was dealt each round. */
export class CabinGame {
  readonly table: TestTable;
  readonly id: string;
  /** By column. Null once its person has left. */
  readonly seats: (string | null)[];
  /** `seats` as they were at each deal. */
  readonly dealtTo: (string | null)[][] = [];
  readonly phones = new Map<string, Visitor>();
  scoredAt = 0;

  constructor(
    private readonly cabin: Cabin,
    names: readonly string[],
    readonly rounds: number,
  ) {
    this.table = new TestTable(new MemoryStore(), cabin.seed++);
    this.table.clock.timestamp = () => new Date(cabin.book.clock.now).toISOString();
    this.seats = [...names];
    for (const name of names) {
      if (name === BOT) this.table.host.send({ type: 'add-bot' });
      else this.phones.set(name, this.table.seat(name)[0]);
    }
    this.table.start({ hands: range(rounds).map(() => 1), hook: 'none' });
    this.id = this.snapshot.table.gameId!;
    this.save();
  }

  get snapshot() {
    return this.table.host.snapshot;
  }

  /** Each round takes a minute. `afterDeal` happens in each. */
  async play(rounds = this.rounds - this.dealtTo.length, afterDeal = () => {}): Promise<this> {
    for (let played = 0; played < rounds; played++) {
      const index = this.dealtTo.length;
      await this.table.playUntil([], ({ game }) => game?.round?.index === index);
      this.dealtTo.push([...this.seats]);
      afterDeal();
      this.scoredAt = this.cabin.book.clock.now += 60_000;
      await this.table.playUntil(
        [...this.phones.values()],
        (snapshot) =>
          isFinished(snapshot) ||
          (index + 1 < this.rounds && snapshot.hold === 'round' && snapshot.game!.results.length > index),
      );
    }
    return this.save();
  }

  leave(name: string): this {
    this.phones.get(name)!.send({ type: 'leave' });
    this.phones.delete(name);
    this.seats[this.seats.indexOf(name)] = null;
    return this.save();
  }

  /** Takes over a bot's column, or with null gets a new one. */
  come(name: string, column: number | null, points?: number): this {
    const phone = this.table.visit();
    phone.send({ type: 'claim', player: column === null ? null : this.snapshot.players[column]!.id, name });
    const claim = this.snapshot.manage!.claims.at(-1)!.id;
    this.table.host.send({ type: 'answer-claim', claim, approve: true, points });
    this.phones.set(name, phone);
    this.seats[column ?? this.seats.length] = name;
    return this.save();
  }

  async end(): Promise<this> {
    this.table.host.send({ type: 'end-game' });
    await this.table.playUntil([], isFinished);
    return this.save();
  }

  /** Whom the podium calls winners. */
  get winners(): string[] {
    return this.snapshot.result!.winners.map((column) => this.snapshot.players[column]!.name);
  }

  private save(): this {
    const { dataDir } = this.cabin.book;
    mkdirSync(gamesFolder(dataDir), { recursive: true });
    writeFileSync(gamePath(dataDir, this.id), this.table.store.games.get(this.id)!);
    return this;
  }
}

/** Games on real tables, and the book that they are saved in. */
export class Cabin {
  readonly book = bookWith();

  constructor(public seed = 1) {}

  start(names: string, rounds = 4): CabinGame {
    return new CabinGame(this, names.split(' '), rounds);
  }

  pass(hours: number): void {
    this.book.clock.now += hours * HOUR;
  }

  /** The people in the statistics, by name. */
  async people() {
    const { players } = await this.book.ask({ type: 'statistics' });
    const rows = players
      .filter(({ isBot }) => !isBot)
      .map(
        ({ name, games, wins, byHandSize }) =>
          [name, { games, wins, rounds: byHandSize[0]?.rounds ?? 0 }] as const,
      );
    return Object.fromEntries(rows);
  }

  async series() {
    return (await this.book.ask({ type: 'champions' })).series[0]!;
  }
}
