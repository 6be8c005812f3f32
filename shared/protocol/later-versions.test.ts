import { expect, test } from 'vitest';
import { TestTable } from '../../testing/table';
import { parseHostMessage } from '.';
import { hintSchema } from './hint';

const parse = (message: object) => parseHostMessage(JSON.stringify(message));

test('a message of a type from a later version is known to be harmless, and a broken one is not', () => {
  expect(parse({ type: 'fireworks', colour: 'red' })).toEqual({ type: 'unknown' });
  expect(parse({ type: 'seated' })).toBeNull();
  expect(parse({ type: 7 })).toBeNull();
});

test('an unknown error is still a refusal, and an unknown goodbye is tried again', () => {
  expect(parse({ type: 'reply', id: 1, error: 'too-cold' })).toMatchObject({ error: 'host-error' });
  expect(parse({ type: 'bye', reason: 'bedtime' })).toMatchObject({ reason: 'table-closed' });
  expect(parse({ type: 'reply', id: 1, error: 7 })).toBeNull();
});

test('unknown words in a snapshot or a hint are read as ordinary ones', () => {
  const { host } = new TestTable();
  host.send({ type: 'add-bot' });
  const { table, players } = host.snapshot;
  const later = {
    ...host.snapshot,
    weather: 'snow',
    hold: 'toast',
    table: { ...table, pace: 'glacial', paused: 'coffee' },
    players: [{ ...players[0], level: 'grandmaster' }],
  };
  expect(parse(later)).toEqual({ ...host.snapshot, table: { ...table, paused: 'host' } });
  expect(hintSchema.parse({ kind: 'card', card: 'AS', reason: 'hunch', chance: 1 })).toMatchObject({
    reason: 'best-odds',
  });
});
