import { copyFileSync, mkdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { beforeEach, expect, test, vi } from 'vitest';
import { summarise } from '../../shared/book/summary';
import { dealtGame, recordIn } from '../../shared/record/test-kit';
import { range } from '../../shared/engine';
import { readGameFile } from '../storage/game-files';
import { indexPath, readIndex } from './summary-index';
import { bookWith, FIXTURES, temporaryFolder } from './test-kit';

vi.mock('../storage/game-files', { spy: true });
vi.mock('node:timers/promises', { spy: true });
const reads = vi.mocked(readGameFile);
beforeEach(() => void reads.mockClear());

const games = range(3).map((number) => dealtGame({ id: `test-game-${number}`, rounds: 2, seed: number }));

let clock = 1e9;
const slowDown = () => vi.spyOn(performance, 'now').mockImplementation(() => (clock += 100));

test('nothing is read until the book is opened, and each file only once, also across restarts', async () => {
  const book = bookWith(games);
  expect(reads).toHaveBeenCalledTimes(0);
  const [list] = await Promise.all([book.ask({ type: 'list' }), book.ask({ type: 'statistics' })]);
  expect(await bookWith([], book.dataDir).ask({ type: 'list' })).toEqual(list);
  expect(reads).toHaveBeenCalledTimes(3);
});

test('a file that has grown, changed or gone is noticed', async () => {
  const book = bookWith(games);
  await book.ids();
  book.put(dealtGame({ id: 'test-game-0', rounds: 5, seed: 0 }));
  const sameSize = book.put(
    dealtGame({ id: 'test-game-1', rounds: 2, seed: 1, names: ['Åse', 'Bjørn', 'Mari'] }),
  );
  utimesSync(sameSize, 1, 1);
  rmSync(book.put(games[2]!));
  const list = await bookWith([], book.dataDir).ask({ type: 'list' });
  expect(list.games.map(({ roundsDone, players }) => [roundsDone, players[2]!.name])).toEqual([
    [2, 'Mari'],
    [5, 'Kari'],
  ]);
});

test.each<[string, (text: string) => string | null]>([
  ['lost', () => null],
  ['empty', () => ''],
  ['cut short', (text) => text.slice(0, -200)],
  ['edited', (text) => text.replace('Kari', 'Mari')],
  ['of another version', (text) => text.replace('"version":1', '"version":2')],
])('an index that is %s is built anew', async (_, spoil) => {
  const book = bookWith(games);
  const list = await book.ask({ type: 'list' });
  const path = indexPath(book.dataDir);
  const sound = readFileSync(path, 'utf8');
  const spoilt = spoil(sound);
  if (spoilt === null) rmSync(path);
  else writeFileSync(path, spoilt);
  expect(await bookWith([], book.dataDir).ask({ type: 'list' })).toEqual(list);
  expect(readFileSync(path, 'utf8')).toBe(sound);
});

test('the book opens although its index cannot be saved', async () => {
  const book = bookWith(games);
  mkdirSync(indexPath(book.dataDir));
  expect(await book.ids()).toHaveLength(3);
  expect(book.logged).toEqual([expect.stringContaining('index could not be saved')]);
});

test('other work gets its turn between files, and can follow the progress', async () => {
  const book = bookWith(games);
  const slowDisk = slowDown();
  const seen = new Set<number>();
  const listing = book.ids();
  while (!seen.has(3)) {
    seen.add((await book.ask({ type: 'progress' })).done);
    await new Promise(setImmediate);
  }
  slowDisk.mockRestore();
  await listing;
  expect([...seen]).toEqual([0, 1, 2, 3]);
});

test('an early answer has the newest games while the rest are read', async () => {
  const book = bookWith(games);
  const slowDisk = slowDown();
  vi.mocked(setTimeout).mockImplementationOnce(async () => {
    while (reads.mock.calls.length === 0) await new Promise(setImmediate);
    return null;
  });
  const early = await book.ask({ type: 'list', early: true });
  slowDisk.mockRestore();
  expect(early).toMatchObject({ reading: { done: 1, total: 3 }, games: [{ id: 'test-game-2' }] });
  expect(await book.ask({ type: 'list' })).toMatchObject({ reading: null, total: 3 });
});

/** If this fails after a change to summaries, raise the index's version and save the fixture again. */
test('the index of the fixtures holds the summaries that this version makes', async () => {
  const dataDir = temporaryFolder();
  copyFileSync(join(FIXTURES, 'book-index.jsonl'), indexPath(dataDir));
  const summaries = ['dealt-game', 'pad-game'].map((name) =>
    summarise(recordIn(readFileSync(join(FIXTURES, `${name}.bondebridge`), 'utf8'))),
  );
  expect(new Set((await readIndex(dataDir)).map(({ summary }) => summary))).toEqual(new Set(summaries));
});
