import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { STANDARD_RULES } from '../engine';
import type { Request } from '../protocol';
import { FORMAT_VERSION, readRecord } from '../record';
import { isFinished, MemoryStore, TestTable } from '../../testing/table';

test('a request with a rule that is unknown is refused as newer, and one that is left out is standard', () => {
  const { host } = new TestTable();
  const setRules = (rules: object) => host.ask({ type: 'set-rules', rules } as Request);
  expect(setRules({ peak: 3 })).toBeNull();
  for (const rules of [{ jokers: 2 }, { scoring: { bonus: 1 } }, { ladder: 'zigzag' }]) {
    expect(setRules({ peak: 4, ...rules })).toBe('newer-version');
  }
  expect(setRules({ ladder: 7 })).toBe('bad-message');
  expect(host.snapshot.table.rules).toEqual({ ...STANDARD_RULES, peak: 3 });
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
    expect(JSON.parse(store.games.get(id)!.split('\n')[0]!)).toMatchObject({ version: FORMAT_VERSION });
    expect(table.record.mode === 'cards' && table.record.game.results).toEqual(
      table.host.snapshot.game!.results,
    );
  });
});
