import { expect, test } from 'vitest';
import { MAX_PAD_COLUMNS, MAX_PLAYERS, range } from '../../../shared/engine';
import { lookOf } from './looks';

test('a full table is told apart by shape alone, and every column of a pad has a mark of its own', () => {
  const marks = range(MAX_PAD_COLUMNS).map(lookOf);
  expect(new Set(marks.slice(0, MAX_PLAYERS.pad).map(({ path }) => path)).size).toBe(MAX_PLAYERS.pad);
  expect(new Set(marks.map(({ path, colour }) => path + colour)).size).toBe(MAX_PAD_COLUMNS);
});
