import { expect, test } from 'vitest';
import { TestTable, type Visitor } from '../../testing/table';
import { hasHints } from '../protocol';

function withHintsForKari() {
  const table = new TestTable();
  const [kari, ola] = table.seat('Kari', 'Ola');
  table.host.send({ type: 'allow-hints', player: kari.id, on: true });
  return { table, kari, ola };
}

const whoHasHints = ({ host }: TestTable) =>
  host.snapshot.players.filter(({ hints }) => hints).map(({ name }) => name);

function takeSeat(table: TestTable, player: string, name?: string): Visitor {
  const phone = table.visit();
  phone.send({ type: 'claim', player, name });
  table.host.send({ type: 'answer-claim', claim: table.host.snapshot.manage!.claims[0]!.id, approve: true });
  return phone;
}

async function errorOfHint(table: TestTable, player: Visitor) {
  player.session.receive(JSON.stringify({ id: 1, type: 'hint', prompt: player.snapshot.prompt!.id }));
  await table.clock.pass(0);
  await table.clock.settle();
  return player.lastReply.error;
}

test('one player gets hints and the others do not, until a manager says otherwise', async () => {
  const { table, kari, ola } = withHintsForKari();
  table.start();
  expect([await errorOfHint(table, kari), await errorOfHint(table, ola)]).toEqual([null, 'hints-off']);
  expect([kari, ola].map(({ snapshot }) => hasHints(snapshot))).toEqual([true, false]);
  expect(ola.snapshot.players[0]!.hints).toBe(true);
  expect(ola.ask({ type: 'allow-hints', player: ola.id, on: true })).toBe('not-allowed');
  table.host.send({ type: 'allow-hints', player: kari.id, on: false });
  expect(await errorOfHint(table, kari)).toBe('hints-off');
});

test('a bot needs none', () => {
  const { table } = withHintsForKari();
  table.host.send({ type: 'add-bot' });
  const bot = table.host.snapshot.players[2]!.id;
  expect(table.host.ask({ type: 'allow-hints', player: bot, on: true })).toBe('needs-device');
});

test('they follow the person to another chair, another phone and a restart, and not the chair to a newcomer', () => {
  const { table, kari, ola } = withHintsForKari();
  const seat = kari.id;
  table.host.send({ type: 'reorder', players: [ola.id, seat] });
  table.start();
  expect(hasHints(takeSeat(table, seat).snapshot)).toBe(true);
  const restarted = new TestTable(table.store);
  expect(whoHasHints(restarted)).toEqual(['Kari']);
  takeSeat(restarted, seat, 'Liv');
  expect(whoHasHints(restarted)).toEqual([]);
});

test('a game that was put aside comes back with the hints of today', () => {
  const { table, kari, ola } = withHintsForKari();
  table.start();
  const game = table.host.snapshot.table.gameId!;
  table.host.send({ type: 'to-lobby' });
  table.host.send({ type: 'allow-hints', player: kari.id, on: false });
  table.host.send({ type: 'allow-hints', player: ola.id, on: true });
  table.host.send({ type: 'resume', game });
  expect(whoHasHints(table)).toEqual(['Ola']);
});
