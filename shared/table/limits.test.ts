import { expect, test } from 'vitest';
import { STANDARD_RULES } from '../engine';
import type { Request } from '../protocol';
import { MAX_FILE_BYTES, writeLine, type GameEvent } from '../record';
import { isFinished, TestTable } from '../../testing/table';

/** The table restarted, with its journal filled up to about `bytes` by repeating the events. */
function filled({ store, record }: TestTable, bytes: number, ...events: GameEvent[]): TestTable {
  const text = store.games.get(record.header.id)!;
  const lines = events.map(writeLine).join('');
  const times = Math.floor((bytes - Buffer.byteLength(text)) / Buffer.byteLength(lines));
  store.games.set(record.header.id, text + lines.repeat(times));
  return new TestTable(store);
}

function firstRefusal(table: TestTable, request: (turn: number) => Request): string | null {
  for (let turn = 0; turn < 1000; turn++) {
    const error = table.host.ask(request(turn));
    if (error) return error;
  }
  return null;
}

const bytesOf = ({ store, record }: TestTable) => Buffer.byteLength(store.games.get(record.header.id)!);

test('a pad stops growing while its file still opens, and can then be ended', () => {
  const first = new TestTable();
  first.host.send({ type: 'configure', mode: 'pad' });
  first.seat('Kari', 'Ola');
  first.start();
  // Four bytes a character, and two by a string's length.
  const adjust = { type: 'adjust', player: 0, points: 1, note: '🂡'.repeat(60) } as const;
  const table = filled(first, MAX_FILE_BYTES - 20_000, adjust, { type: 'undo' });

  const refusal = firstRefusal(table, (turn) => ({
    type: 'pad',
    action: turn % 2 ? { type: 'undo' } : adjust,
  }));
  expect(refusal).toBe('game-too-long');
  table.host.send({ type: 'end-game' });
  expect(bytesOf(table)).toBeLessThanOrEqual(MAX_FILE_BYTES);
  expect(new TestTable(table.store).host.snapshot.table.stage).toBe('finished');
});

test('dealing again is refused while there is still room to play the game out', async () => {
  const first = new TestTable();
  const tokens = first.seat('Kari', 'Ola', 'Per', 'Åse').map(({ token }) => token);
  first.start({ ladder: 'down', peak: 5 });
  const table = filled(first, MAX_FILE_BYTES - 265_000, first.record.events[0]!);

  expect(firstRefusal(table, () => ({ type: 'redeal' }))).toBe('game-too-long');
  await table.playUntil(
    tokens.map((token) => table.visit({ token })),
    isFinished,
  );
  expect(bytesOf(table)).toBeLessThanOrEqual(MAX_FILE_BYTES);
});

test('on a full disk, house rules are neither saved nor deleted, and the host is told', () => {
  const table = new TestTable();
  const save = (name: string) => table.host.ask({ type: 'save-house-rules', name, rules: STANDARD_RULES });
  expect(save('Hytta')).toBeNull();
  table.store.problem = 'disk-full';
  expect(save('Påske')).toBe('cannot-save');
  expect(table.host.ask({ type: 'delete-house-rules', name: 'Hytta' })).toBe('cannot-save');
  expect(table.host.snapshot.manage?.houseRules.map(({ name }) => name)).toEqual(['Hytta']);
});
