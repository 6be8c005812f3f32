import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { release1 } from '../../fixtures/release-1.0.0/check';
import {
  completeRules,
  GAME_PRESETS,
  keysOf,
  SCORING_PRESETS,
  STANDARD_RULES,
  VARIANTS,
  type GivenRules,
  type Rules,
} from '../engine';
import type { Request, Snapshot } from '../protocol';
import { readRecord } from '../record';
import { isFinished, MemoryStore, SECRET, TestTable, type Visitor } from '../../testing/table';

// The kit parses all that a protocol 1 visitor is sent with that release's schemas, and adds up its sheet.
const OLD = { protocol: 1 };

function seatOld(table: TestTable, name: string) {
  const visitor = table.visit(OLD);
  visitor.send({ type: 'join', name });
  return visitor;
}

const snapshotsOf = ({ messages }: Visitor) => messages.filter((message) => message.type === 'snapshot');
const withRules = (rules: object) => ({ type: 'set-rules', rules }) as Request;

describe('a protocol 1 client', () => {
  test.each<Partial<Rules>>([
    { peak: 5, forehead: true, scoring: SCORING_PRESETS.squares },
    { ...GAME_PRESETS.international, peak: 3 },
  ])('plays a dealt game, with every prompt, and works out the host’s plan', async (rules) => {
    const table = new TestTable();
    const watchers = [table.visit(OLD), table.visit({ ...OLD, secret: SECRET })];
    const players = [seatOld(table, 'Kari'), seatOld(table, 'Ola'), ...table.seat('Per')];
    table.start(rules);
    await table.playUntil(players, isFinished);
    for (const { snapshot } of [...watchers, ...players]) {
      expect(snapshot.game!.totals).toEqual(table.host.snapshot.game!.totals);
      expect(release1.engine.schedule(snapshot.game!.rules, 3)).toEqual(table.host.snapshot.plan);
    }
    players[0]!.send({ type: 'ping' });
    players[0]!.session.receive(JSON.stringify({ id: 2, type: 'rounds' }));
    await table.clock.pass(0);
    const { result } = players[0]!.lastReply;
    expect(release1.openRoundsSchema.parse(result)).toEqual(result);
    expect(result).toHaveLength(table.host.snapshot.plan.length);
  });

  test('follows a pad with a sealed bid, a latecomer, an adjustment, a correction and an undo', async () => {
    const table = new TestTable();
    const scorer = table.visit({ ...OLD, secret: SECRET });
    scorer.send({ type: 'configure', mode: 'pad' });
    const kari = seatOld(table, 'Kari');
    scorer.send({ type: 'add-player', name: 'Ola' });
    table.start({ peak: 2 });
    kari.bid(1);
    const write = (action: Extract<Request, { type: 'pad' }>['action']) =>
      scorer.send({ type: 'pad', action });
    write({ type: 'bid', round: 0, player: 1, bid: 1 });
    await table.clock.pass(10_000);
    write({ type: 'tricks', round: 0, player: 0, tricks: 1 });
    write({ type: 'tricks', round: 0, player: 1, tricks: 0 });
    write({ type: 'score', round: 0 });
    write({ type: 'arrive', name: 'Per', seat: 1, points: 5 });
    write({ type: 'adjust', player: 1, points: -3, note: 'Juks' });
    write({ type: 'tricks', round: 0, player: 1, tricks: 1 });
    expect(kari.snapshot.pad).toMatchObject({ totals: [11, 8, 5], unbalanced: [0] });
    write({ type: 'undo' });
    scorer.send({ type: 'end-game' });
    expect(kari.snapshot.pad).toMatchObject({ totals: [11, -3, 5], plan: table.host.snapshot.plan });
    expect(snapshotsOf(kari).every((snapshot) => !('plan' in snapshot))).toBe(true);
  });

  test('has an unknown rule ignored, where today’s protocol refuses it as newer', () => {
    const table = new TestTable();
    const old = table.visit({ ...OLD, secret: SECRET });
    for (const rules of [{ jokers: 2 }, { scoring: { bonus: 1 } }]) {
      expect(table.host.ask(withRules({ peak: 4, ...rules }))).toBe('newer-version');
      expect(old.ask(withRules({ peak: 3, ...rules }))).toBeNull();
    }
    expect(table.host.ask(withRules({ ladder: 'zigzag' }))).toBe('newer-version');
    expect(old.ask(withRules({ ladder: 'zigzag' }))).toBe('bad-message');
    expect(table.host.ask(withRules({ ladder: 7 }))).toBe('bad-message');
    expect(table.host.snapshot.table.rules).toEqual({ ...STANDARD_RULES, peak: 3 });
  });
});

describe('a rule that release 1.0.0 did not have', () => {
  const NEW_RULES: Record<string, GivenRules> = {
    trumpOrder: { trumpOrder: ['S', 'H', 'D', 'C'] },
    noTrumpUpTo: { noTrumpUpTo: 0 },
    hands: { hands: [4, 2] },
    decks: { decks: 2 },
    nextDealer: { nextDealer: 'worst-miss' },
    runs: { scoring: { runs: [{ of: 'hits', length: 1, points: 30 }] } },
    secondWarning: { scoring: { secondWarning: 10 } },
    miss: { scoring: { miss: 'doubling', penalty: 5 } },
  };

  test('has a case here', () => {
    const fieldsOf = (rules: Rules) => [...keysOf(rules), ...keysOf(rules.scoring)];
    const known = fieldsOf(release1.engine.STANDARD_RULES);
    const added = fieldsOf(STANDARD_RULES).filter((field) => !known.includes(field));
    expect(Object.keys(NEW_RULES).sort()).toEqual([...added, 'miss'].sort());
  });

  describe.each(Object.entries(NEW_RULES))('%s', (_, given) => {
    const rules = completeRules(given);
    const carryOver = {
      type: 'carry-over',
      mode: 'pad',
      rules,
      players: ['Kari', 'Ola'].map((name) => ({ name, bot: null })),
      dealer: 0,
      sheet: { results: [], adjustments: [], seating: [0, 1], startedWith: 2 },
    } as const;

    test.each<Request>([{ type: 'set-rules', rules }, carryOver])(
      'by $type, shuts the old app out only after a yes, and is never shown to it',
      (request) => {
        const table = new TestTable();
        const [kari, display] = [seatOld(table, 'Kari'), table.visit(OLD)];
        expect([table.host.ask(request), kari.bye, display.bye]).toEqual(['shuts-out', undefined, undefined]);
        expect(table.host.snapshot.table.rules).toEqual(STANDARD_RULES);

        const seen = [kari, display].map(snapshotsOf);
        table.host.send({ ...request, shutOut: true });
        expect(table.host.snapshot.table.rules).toEqual(rules);
        expect([kari, display, table.visit(OLD)].map(({ bye }) => bye)).toEqual(
          Array(3).fill('wrong-protocol'),
        );
        expect([kari, display].map(snapshotsOf)).toEqual(seen);
      },
    );

    test('is left out of the house rules that an old manager is offered', () => {
      const table = new TestTable();
      const manager = table.visit({ ...OLD, secret: SECRET });
      table.host.send({ type: 'save-house-rules', name: 'Klubben', rules });
      table.host.send({ type: 'save-house-rules', name: 'Hytta', rules: GAME_PRESETS.quick });
      expect(manager.snapshot.manage!.houseRules.map(({ name }) => name)).toEqual(['Hytta']);
    });
  });
});

describe('a game whose plan the old page would get wrong', () => {
  function tableWithSuchAGame() {
    const table = new TestTable();
    const [page] = table.seat('Kari', 'Ola');
    table.start(VARIANTS['always-spades']);
    const { id } = table.record.header;
    table.host.send({ type: 'to-lobby' });
    table.host.send({ type: 'set-rules', rules: STANDARD_RULES });
    // The seat was last held from today's page, and is now held from the old app.
    const kari = table.visit({ ...OLD, token: page.token });
    return { table, kari, resume: { type: 'resume', game: id } as const };
  }

  test('is not put on the table until the host says yes, also while the old app sleeps', async () => {
    const { table, kari, resume } = tableWithSuchAGame();
    expect(table.host.ask(resume)).toBe('shuts-out');
    await kari.drop();
    expect(table.host.ask(resume)).toBe('shuts-out');
    expect(table.host.snapshot).toMatchObject({
      table: { stage: 'lobby' },
      manage: { outdated: [table.host.snapshot.players[0]!.id] },
    });
  });

  test('then shuts the old app out, and lets the same player in with today’s page', () => {
    const { table, kari, resume } = tableWithSuchAGame();
    const before = snapshotsOf(kari).length;
    table.host.send({ ...resume, shutOut: true });
    expect(kari.messages.at(-1)).toEqual({ type: 'bye', reason: 'wrong-protocol', protocols: [2] });
    expect(snapshotsOf(kari)).toHaveLength(before);
    expect(table.table.info.protocols).toEqual([2]);
    const page = table.visit({ token: kari.token });
    expect(table.visit({ ...OLD, token: kari.token }).bye).toBe('wrong-protocol');
    expect([page.bye, page.snapshot.you.player]).toEqual([undefined, 0]);
  });

  test('needs no yes once the player has moved to today’s page', () => {
    const { table, kari, resume } = tableWithSuchAGame();
    table.visit({ token: kari.token });
    expect(table.host.ask(resume)).toBeNull();
  });
});

describe('rules in a saved game', () => {
  const [header, ...events] = readFileSync('fixtures/dealt-game.bondebridge', 'utf8').trim().split('\n');
  const read = (version: number, rules: object, lines: string[] = []) =>
    readRecord([JSON.stringify({ ...JSON.parse(header!), version, rules }), ...lines].join('\n'));

  test.each([1, 2])('are standard where they are left out, in version %i', (version) => {
    expect(read(version, { scoring: {} })).toMatchObject({ record: { header: { rules: STANDARD_RULES } } });
  });

  test('are ignored where unknown in version 1, and refused as newer after it', () => {
    expect(read(1, { jokers: 2 })).toMatchObject({ record: { header: { rules: STANDARD_RULES } } });
    expect(read(2, { jokers: 2 })).toMatchObject({ problem: { cause: 'newer-version' } });
    expect(read(2, { scoring: { miss: 'sulking' } })).toMatchObject({ problem: { cause: 'newer-version' } });
  });

  test('of version 1 go on in today’s format, to the end', async () => {
    const store = new MemoryStore();
    const { id } = JSON.parse(header!);
    store.games.set(id, [header, ...events.slice(0, -30), ''].join('\n'));
    const table = new TestTable(store);
    table.host.send({ type: 'resume', game: id });
    for (const { id: player, kind } of table.host.snapshot.players) {
      if (kind === 'human') table.host.send({ type: 'stand-in', player, on: true });
    }
    await table.playUntil([], isFinished);
    expect(JSON.parse(store.games.get(id)!.split('\n')[0]!)).toMatchObject({ version: 2 });
    expect(table.record.mode === 'cards' && table.record.game.results).toEqual(
      table.host.snapshot.game!.results,
    );
  });
});

test('the snapshot says who is awaited, and nobody during a hold or a pause', async () => {
  const table = new TestTable();
  const [kari, ola] = table.seat('Kari', 'Ola');
  const awaited = (): Snapshot['awaited'] => table.host.snapshot.awaited;
  expect([table.host.snapshot.plan.length, awaited()]).toEqual([20, []]);
  table.start();
  expect(awaited()).toEqual([0, 1]);
  kari.bid(0);
  expect(awaited()).toEqual([1]);
  table.host.send({ type: 'pause', paused: true });
  expect(awaited()).toEqual([]);
  table.host.send({ type: 'pause', paused: false });
  ola.bid(0);
  expect(awaited()).toEqual([]);
  await table.clock.pass(10_000);
  expect(awaited()).toEqual([0]);
});
