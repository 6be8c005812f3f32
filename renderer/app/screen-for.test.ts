import { expect, test } from 'vitest';
import { lobbySnapshot } from '../connection/test-kit';
import { screenFor } from './screen-for';

const MOMENTS = [
  { stage: 'lobby' },
  { stage: 'playing' },
  { stage: 'finished' },
  { stage: 'playing', mode: 'pad' },
] as const;

test.each([
  ['a stranger', {}, 'player', false, 'join join join join'],
  ['a watcher', {}, 'player', true, 'lobby table result pad'],
  ['a player', { player: 0 }, 'player', false, 'lobby hand result pad'],
  ['a host with no seat', { manages: true }, 'player', false, 'lobby table result pad'],
  ['a display', { manages: true }, 'display', false, 'table table table table'],
] as const)('%s gets the right screen at each stage', (_, you, role, isWatching, screens) => {
  expect(MOMENTS.map((table) => screenFor(lobbySnapshot(you, table), role, isWatching)).join(' ')).toBe(
    screens,
  );
});
