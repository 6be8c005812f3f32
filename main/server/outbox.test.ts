import { expect, test } from 'vitest';
import { MAX_SEND_BUFFER_BYTES, MESSAGE_BURST } from '../../shared/protocol';
import { TestTable, type Visitor } from '../../testing/table';

/** Runs a burst during which `reader` takes nothing of what it is sent. */
function whileNotReading(reader: Visitor, step: (count: number) => unknown): void {
  for (let count = 0; count < MESSAGE_BURST - 100; count++) {
    const before = reader.texts.length;
    step(count);
    reader.waitingBytes += reader.texts.slice(before).join('').length;
  }
}

test('a burst of renames makes a slow reader skip to the newest snapshot', async () => {
  const table = new TestTable();
  const [kari, ola] = table.seat('Kari', 'Ola');
  whileNotReading(ola, (count) => kari.send({ type: 'rename', player: kari.id, name: `Kari ${count}` }));
  expect(ola.waitingBytes).toBeLessThan(MAX_SEND_BUFFER_BYTES / 4);
  ola.waitingBytes = 0;
  await table.clock.pass(100);
  expect([ola.bye, ola.snapshot.players]).toEqual([undefined, kari.snapshot.players]);
});

test('a burst of claims does not cost the host its connection, and a reply still follows its snapshot', () => {
  const table = new TestTable();
  const [kari] = table.seat('Kari');
  const stranger = table.visit();
  whileNotReading(table.host, (count) =>
    stranger.send({ type: 'claim', player: kari.id, name: `Per ${count}` }),
  );
  expect(table.host.waitingBytes).toBeLessThan(MAX_SEND_BUFFER_BYTES / 4);
  table.host.send({ type: 'add-bot' });
  expect([table.host.bye, table.host.snapshot.players.length]).toEqual([undefined, 2]);
});
