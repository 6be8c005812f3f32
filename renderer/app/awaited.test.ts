import { expect, test } from 'vitest';
import type { Snapshot } from '../../shared/protocol';
import { lobbySnapshot, playerNamed } from '../connection/test-kit';
import { awaitedAbsentees } from './awaited';

const PLAYERS = [
  playerNamed('Kari'),
  playerNamed('Ola', { away: true }),
  playerNamed('Per', { away: true, standIn: true }),
];

test.each([
  ['only absent players are awaited', [1, 2], ['Ola']],
  ['someone present is awaited too', [0, 1], []],
  ['nobody is awaited', [], []],
  ['a bot stands in already', [2], []],
] as const)('who is missed when %s', (_, awaited, names) => {
  const snapshot = { ...lobbySnapshot({}, { stage: 'playing' }), players: PLAYERS, awaited, game: {} };
  expect(awaitedAbsentees(snapshot as unknown as Snapshot).map(({ name }) => name)).toEqual(names);
});
