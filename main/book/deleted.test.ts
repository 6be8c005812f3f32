import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dealtGame } from '../../shared/record/test-kit';
import { writeRecord } from '../../shared/record';
import { deletedFolder } from './game-folder';
import { bookWith } from './test-kit';

const game = 'test-game';

test('a deleted game is listed under its name, and comes back in a book that is opened later', async () => {
  const first = bookWith([dealtGame({ rounds: 2 })]);
  expect(await first.ask({ type: 'deleted' })).toMatchObject({ games: [], problems: [] });
  await first.ask({ type: 'rename', game, title: 'Påske' });
  await first.ask({ type: 'delete', game });
  writeFileSync(join(deletedFolder(first.dataDir), 'spoilt-game.jsonl'), 'spoilt');

  const later = bookWith([], first.dataDir);
  expect(await later.ask({ type: 'deleted' })).toMatchObject({
    games: [{ id: game, title: 'Påske', roundsDone: 2 }],
    problems: [{ file: 'spoilt-game.jsonl' }],
  });
  await later.ask({ type: 'restore', game });
  expect([await later.ids(), (await later.ask({ type: 'deleted' })).total]).toEqual([[game], 0]);
});

test('deleting a second game with the same id keeps the first', async () => {
  const book = bookWith([dealtGame({ rounds: 4 })]);
  await book.ask({ type: 'delete', game });
  await book.importText(writeRecord(dealtGame({ rounds: 1, seed: 2 })));
  await book.ask({ type: 'delete', game });
  for (const { id } of (await book.ask({ type: 'deleted' })).games)
    await book.ask({ type: 'restore', game: id });
  const { games } = await book.ask({ type: 'list' });
  expect(Object.fromEntries(games.map(({ id, roundsDone }) => [id, roundsDone]))).toEqual({
    [game]: 1,
    [`${game}-copy-2`]: 4,
  });
});
