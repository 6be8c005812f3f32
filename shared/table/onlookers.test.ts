import { expect, test } from 'vitest';
import { TestTable } from '../../testing/table';

test('the host is told how many screens a private table would shut out, and none of them gets the code', () => {
  const table = new TestTable();
  const [kari] = table.seat('Kari');
  const [tv, ownTv] = [table.visit(), table.visit({}, '127.0.0.1')];
  expect(table.host.snapshot.manage!.onlookers).toBe(1);

  table.host.send({ type: 'configure', private: true });
  expect([tv.bye, ownTv.bye, kari.bye]).toEqual(['code-needed', undefined, undefined]);
  expect(tv.snapshot.table.code).toBeNull();
  expect(table.host.snapshot.manage!.onlookers).toBe(0);
});
