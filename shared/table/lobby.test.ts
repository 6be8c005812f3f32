import { describe, expect, test } from 'vitest';
import { STANDARD_RULES } from '../engine';
import type { Request } from '../protocol';
import { newTableState } from './state';
import { TestTable } from '../../testing/table';

const namesAt = (table: TestTable) => table.host.snapshot.players.map(({ name }) => name);

describe('names', () => {
  test.each([
    ['', 'name-empty'],
    [' \u200b\u3164 ', 'name-empty'],
    ['x'.repeat(17), 'name-too-long'],
    [`a${'\u0301'.repeat(40)}`, 'name-too-long'],
    ['ÅSE MARIE', 'name-taken'],
    ['A\u030ase marie', 'name-taken'],
    [' Åse  Marie ', 'name-taken'],
    ['ÅseＭarie', 'name-taken'],
  ])('%j is refused as %s, and takes no seat', (name, error) => {
    const table = new TestTable();
    table.seat('Åse Marie');
    expect(table.visit().ask({ type: 'join', name })).toBe(error);
    expect(namesAt(table)).toEqual(['Åse Marie']);
  });

  test('markup, right-to-left script and sixteen emoji stay as typed', () => {
    const table = new TestTable();
    const names = ['<b>Ola</b>', 'مريم', '👩‍👩‍👧‍👦'.repeat(16)];
    table.seat(...names);
    expect(namesAt(table)).toEqual(names);
  });

  test('a bot finds a free name beside people who have taken the others', () => {
    const table = new TestTable();
    table.seat('dagros', 'blakken', 'mikkel', 'bamse', 'passopp', 'brunen', 'rosa');
    table.host.send({ type: 'add-bot' });
    expect(namesAt(table).at(-1)).toBe('Gråbein');
  });
});

describe('seats', () => {
  test('the ninth player finds the table full', () => {
    const table = new TestTable();
    for (let bots = 0; bots < 8; bots++) table.host.send({ type: 'add-bot' });
    expect(table.visit().ask({ type: 'join', name: 'Kari' })).toBe('table-full');
    expect(new Set(table.host.snapshot.players.map(({ look }) => look)).size).toBe(8);
  });

  test('nobody takes two seats, or joins a game that has started', () => {
    const table = new TestTable();
    const [kari] = table.seat('Kari', 'Ola');
    expect(kari.ask({ type: 'join', name: 'Kari 2' })).toBe('already-seated');
    table.start();
    expect(table.visit().ask({ type: 'join', name: 'Per' })).toBe('already-started');
  });

  test('a new order must name everyone once, and players keep their identity', () => {
    const table = new TestTable();
    const [kari, ola] = table.seat('Kari', 'Ola');
    expect(table.host.ask({ type: 'reorder', players: [ola.id, ola.id] })).toBe('no-such-player');
    expect(table.host.ask({ type: 'reorder', players: [ola.id] })).toBe('no-such-player');
    table.host.send({ type: 'reorder', players: [ola.id, kari.id] });
    expect([namesAt(table), kari.snapshot.you.player]).toEqual([['Ola', 'Kari'], 1]);
  });

  test('the score pad has no bots, and its names need a device to be dealt cards', () => {
    const table = new TestTable();
    table.host.send({ type: 'add-bot' });
    expect(table.host.ask({ type: 'add-player', name: 'Mor' })).toBe('needs-device');
    table.host.send({ type: 'configure', mode: 'pad' });
    expect(table.host.ask({ type: 'add-bot' })).toBe('no-bots-on-pad');
    table.host.send({ type: 'add-player', name: 'Mor' });
    expect(table.host.snapshot.players).toMatchObject([{ name: 'Mor', kind: 'guest', away: false }]);
    table.host.send({ type: 'configure', mode: 'cards' });
    expect(table.host.snapshot.players).toMatchObject([{ name: 'Mor', kind: 'human', away: true }]);
  });
});

describe('rules', () => {
  test('rules that contradict themselves are refused with the reason', () => {
    const { host } = new TestTable();
    expect(host.ask({ type: 'set-rules', rules: { ...STANDARD_RULES, bidding: 'in-turn' } })).toBe(
      'in-turn-hooks-dealer',
    );
    expect(host.ask({ type: 'save-house-rules', name: 'Vår', rules: { ...STANDARD_RULES, peak: 40 } })).toBe(
      'peak-out-of-range',
    );
    expect(host.snapshot).toMatchObject({ table: { rules: STANDARD_RULES }, manage: { houseRules: [] } });
  });

  test('someone joining or leaving checks the rules again', () => {
    const table = new TestTable();
    table.host.send({ type: 'set-rules', rules: { ...STANDARD_RULES, twosAsMarkers: true } });
    const [kari] = table.seat('Kari', 'Ola', 'Per', 'Liv', 'Nils');
    expect(kari.snapshot.table.rulesProblem).toBe('markers-need-four-or-fewer');
    expect(table.host.ask({ type: 'start' })).toBe('markers-need-four-or-fewer');
    kari.send({ type: 'leave' });
    expect(table.host.ask({ type: 'start' })).toBeNull();
  });

  test('the next table offers the last rules and the house rules, with empty seats', () => {
    const table = new TestTable();
    const rules = { ...STANDARD_RULES, peak: 7 };
    table.seat('Kari');
    table.host.send({ type: 'set-rules', rules });
    table.host.send({ type: 'save-house-rules', name: 'hytta', rules: STANDARD_RULES });
    table.host.send({ type: 'save-house-rules', name: 'Hytta', rules });
    expect(newTableState('next', table.store.table)).toMatchObject({
      rules,
      houseRules: [{ name: 'Hytta', rules }],
      seats: [],
    });
  });
});

describe('the right to manage', () => {
  const requests: Request[] = [
    { type: 'start' },
    { type: 'add-bot' },
    { type: 'configure', private: true },
    { type: 'end-game' },
    { type: 'resume', game: 'some-game-id' },
  ];

  test('being on the host’s own machine, or guessing at the secret, gives none', () => {
    const table = new TestTable();
    for (const visitor of [table.visit({}, '127.0.0.1'), table.visit({ secret: 'the-secreT' })]) {
      expect(requests.map((request) => visitor.ask(request))).toEqual(requests.map(() => 'not-allowed'));
      expect(visitor.snapshot.manage).toBeNull();
    }
  });

  test('one phone at a time can be handed the controls, but not the cabin book', () => {
    const table = new TestTable();
    const [kari, ola] = table.seat('Kari', 'Ola');
    table.host.send({ type: 'give-controls', player: kari.id });
    expect(kari.ask({ type: 'add-bot' })).toBeNull();
    expect(kari.ask({ type: 'resume', game: 'some-game-id' })).toBe('not-allowed');
    table.host.send({ type: 'give-controls', player: ola.id });
    expect(kari.ask({ type: 'add-bot' })).toBe('not-allowed');
  });

  test('the host can switch to another of the machine’s addresses, and to no other', () => {
    const { host } = new TestTable();
    expect(host.ask({ type: 'configure', address: 'example.invalid' })).toBe('no-such-address');
    host.send({ type: 'configure', address: '172.17.0.1' });
    expect(host.snapshot.table.joinUrl).toBe('http://172.17.0.1:5252/');
  });
});
