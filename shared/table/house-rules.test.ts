import { expect, test } from 'vitest';
import { isFinished, TestTable } from '../../testing/table';
import { summarise } from '../book/summary';
import { completeRules, STANDARD_RULES } from '../engine';
import type { RequestOf } from '../protocol';
import { readRecord } from '../record';

const CLUB = completeRules({
  trumpOrder: ['S', null],
  noTrumpUpTo: 0,
  hands: [2, 1, 2],
  nextDealer: 'worst-miss',
  scoring: { miss: 'doubling', penalty: 5, runs: [{ of: 'hits', length: 2, points: 30 }], secondWarning: 10 },
});

function clubTable() {
  const table = new TestTable();
  const players = table.seat('Kari', 'Ola');
  table.host.send({ type: 'set-rules', rules: CLUB });
  table.host.send({ type: 'save-house-rules', name: 'Klubben', rules: CLUB });
  return { table, players };
}

const nameAt = ({ host }: TestTable) => host.snapshot.table.rulesName;
const AS_SAVED = { rules: CLUB, rulesName: 'Klubben' };

test('everyone is told the name, for as long as the rules are those that have it', () => {
  const { table, players } = clubTable();
  expect([players[0], table.visit()].map(({ snapshot }) => snapshot.table.rulesName)).toEqual([
    'Klubben',
    'Klubben',
  ]);
  table.host.send({ type: 'set-rules', rules: { ...CLUB, forehead: true }, rulesName: 'Klubben' });
  expect(nameAt(table)).toBeUndefined();
  table.host.send({ type: 'set-rules', rules: CLUB });
  expect(nameAt(table)).toBe('Klubben');
  table.host.send({ type: 'delete-house-rules', name: 'klubben' });
  expect(nameAt(table)).toBeUndefined();
});

test('rules with two names go by the one that was chosen, and a ready-made game by its own', () => {
  const { table } = clubTable();
  table.host.send({ type: 'save-house-rules', name: 'Hytta', rules: CLUB });
  expect(nameAt(table)).toBe('Hytta');
  table.host.send({ type: 'set-rules', ...AS_SAVED });
  expect(nameAt(new TestTable(table.store))).toBe('Klubben');

  table.host.send({ type: 'save-house-rules', name: 'Mormor', rules: STANDARD_RULES });
  table.host.send({ type: 'set-rules', rules: STANDARD_RULES, rulesName: 'Mormor' });
  expect(nameAt(table)).toBe('Mormor');
  table.host.send({ type: 'set-rules', rules: STANDARD_RULES });
  expect(nameAt(table)).toBeUndefined();
});

test('a game keeps its rules and their name through a restart, a resume and a rematch', async () => {
  const first = clubTable();
  first.table.host.send({ type: 'start' });
  const { id } = first.table.record.header;
  first.table.host.send({ type: 'delete-house-rules', name: 'Klubben' });
  const table = new TestTable(first.table.store);
  expect(table.host.snapshot.table).toMatchObject(AS_SAVED);

  const players = first.players.map(({ token }) => table.visit({ token }));
  table.host.send({ type: 'to-lobby' });
  table.host.send({ type: 'set-rules', rules: STANDARD_RULES });
  table.host.send({ type: 'resume', game: id });
  table.host.send({ type: 'pause', paused: false });
  await table.playUntil(players, isFinished);
  expect(summarise(table.record)).toMatchObject({ id, ...AS_SAVED });
  table.host.send({ type: 'rematch' });
  expect(table.record.header.id).not.toBe(id);
  expect(table.record.header).toMatchObject(AS_SAVED);
});

test('a name that is carried over is tidied, and one that is too long is refused', () => {
  const request: RequestOf<'carry-over'> = {
    type: 'carry-over',
    mode: 'pad',
    rules: CLUB,
    players: ['Kari', 'Ola'].map((name) => ({ name, bot: null })),
    dealer: 0,
    sheet: { results: [], adjustments: [], seating: [0, 1], startedWith: 2 },
  };
  const table = new TestTable();
  expect(table.host.ask({ ...request, rulesName: 'x'.repeat(41) })).toBe('name-too-long');
  table.host.send({ ...request, rulesName: ' Klubben\n' });
  table.host.send({ type: 'to-lobby' });
  expect(table.host.snapshot.table).toMatchObject(AS_SAVED);
});

test('a name in a file is sanitized', () => {
  const { table } = clubTable();
  table.host.send({ type: 'start' });
  const read = readRecord(JSON.stringify({ ...table.record.header, rulesName: 'Klub\u202Eben' }));
  expect(read).toMatchObject({ record: { header: { rulesName: 'Klubben' } } });
});
