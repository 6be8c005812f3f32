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
  [
    'only absent players have yet to bid',
    { phase: 'bidding', turn: null, hasBid: [true, false, false] },
    null,
    ['Ola'],
  ],
  [
    'someone present has yet to bid',
    { phase: 'bidding', turn: null, hasBid: [false, false, true] },
    null,
    [],
  ],
  ['it is their turn', { phase: 'playing', turn: 1 }, null, ['Ola']],
  ['it is their turn in a pause', { phase: 'playing', turn: 1 }, 'host', []],
  ['a bot stands in already', { phase: 'playing', turn: 2 }, null, []],
  ['it is someone else’s turn', { phase: 'changing', turn: 0 }, null, []],
] as const)('who is missed when %s', (_, round, paused, names) => {
  const snapshot = { ...lobbySnapshot({}, { stage: 'playing', paused }), players: PLAYERS, game: { round } };
  expect(awaitedAbsentees(snapshot as unknown as Snapshot).map(({ name }) => name)).toEqual(names);
});
