import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dealtGame, padGame, playOn, withEvents } from '../../shared/analysis/test-kit';
import { writeRecord } from '../../shared/record';
import { gamePath, gamesFolder } from '../storage/journal';
import { bookWith } from './test-kit';

const short = dealtGame({ rounds: 2 });
const long = dealtGame({ rounds: 4 });
const other = dealtGame({ rounds: 3, seed: 2 });

test('an export opens in another book with the same sheet, and twice makes one game', async () => {
  const [here, there] = [bookWith([long]), bookWith()];
  const text = await here.exportText('test-game');
  expect(await there.importText(text)).toEqual({ game: 'test-game', outcome: 'added', torn: null });
  expect(await there.importText(text)).toMatchObject({ outcome: 'known' });
  expect(await here.importText(await there.exportText('test-game'))).toMatchObject({ outcome: 'known' });
  expect(await there.ids()).toEqual(['test-game']);
  const open = { type: 'game', game: 'test-game' } as const;
  expect(await there.ask(open)).toEqual(await here.ask(open));
});

test('a longer copy replaces a shorter one, and never the other way', async () => {
  const book = bookWith([short]);
  expect(await book.importText(writeRecord(long))).toMatchObject({ outcome: 'extended' });
  expect(await book.importText(writeRecord(short))).toMatchObject({ outcome: 'known' });
  expect(readFileSync(gamePath(book.dataDir, 'test-game'), 'utf8')).toBe(writeRecord(long));
});

test('a game’s own export does not take away its round in progress', async () => {
  const midRound = playOn(short, 5, ({ game }) => game.round?.phase === 'playing');
  const book = bookWith([midRound]);
  expect(await book.importText(await book.exportText('test-game'))).toMatchObject({ outcome: 'known' });
  expect(readFileSync(gamePath(book.dataDir, 'test-game'), 'utf8')).toBe(writeRecord(midRound));
});

test('a pad that was corrected later counts as the longer copy', async () => {
  const pad = padGame(['1 0 0 / 1 0 0']);
  const book = bookWith([pad]);
  const corrected = withEvents(pad, { type: 'bid', round: 0, player: 0, bid: 0 });
  expect(await book.importText(writeRecord(corrected))).toMatchObject({ outcome: 'extended' });
  expect((await book.ask({ type: 'game', game: 'test-game' })).sheet.totals).toEqual([0, 10, 10]);
});

test('an export from before an undo does not bring the slip back', async () => {
  const slip = withEvents(padGame(['1 0 0 / 1 0 0']), { type: 'adjust', player: 0, points: 50, note: '' });
  const book = bookWith([withEvents(slip, { type: 'undo' })]);
  expect(await book.importText(writeRecord(slip))).toMatchObject({ outcome: 'beside' });
  expect((await book.ask({ type: 'game', game: 'test-game' })).sheet.totals).toEqual([11, 10, 10]);
});

test('the game at the table is not replaced', async () => {
  const book = bookWith([short]);
  book.table.gameId = 'test-game';
  expect(await book.handle({ type: 'import', name: 'a', text: writeRecord(long) })).toMatchObject({
    error: 'at-table',
  });
  expect(readFileSync(gamePath(book.dataDir, 'test-game'), 'utf8')).toBe(writeRecord(short));
});

test.each([
  ['other cards', other],
  ['other players', dealtGame({ rounds: 4, names: ['Siv', 'Tor', 'Eli'] })],
  ['another third round', playOn(short, 9, ({ game }) => game.results.length === 6)],
])('a game with the same id and %s is kept beside the first, once', async (_, namesake) => {
  const book = bookWith([long]);
  expect(await book.importText(writeRecord(namesake))).toMatchObject({
    game: 'test-game-copy-2',
    outcome: 'beside',
  });
  expect(await book.importText(writeRecord(namesake))).toMatchObject({
    game: 'test-game-copy-2',
    outcome: 'known',
  });
  expect(await book.ids()).toHaveLength(2);
  expect(readFileSync(gamePath(book.dataDir, 'test-game'), 'utf8')).toBe(writeRecord(long));
  // Back in the book that it came from, the copy is known despite its new id.
  const copy = await book.exportText('test-game-copy-2');
  expect(await bookWith([namesake]).importText(copy)).toMatchObject({ game: 'test-game', outcome: 'known' });
});

test('the longest id leaves room for a copy', async () => {
  const id = 'x'.repeat(64);
  const book = bookWith([dealtGame({ id, rounds: 1 })]);
  await book.importText(writeRecord(dealtGame({ id, rounds: 1, seed: 2 })));
  expect(await book.ids()).toHaveLength(2);
});

test('an import does not overwrite a damaged file of the same name', async () => {
  const book = bookWith();
  const path = book.put(long, 'damaged');
  expect(await book.importText(writeRecord(long))).toMatchObject({ outcome: 'beside' });
  expect(readFileSync(path, 'utf8')).toBe('damaged');
});

test('a bad file is refused by name and line, and a cut one tells where it ends', async () => {
  const book = bookWith();
  const text = writeRecord(short);
  expect(
    await book.handle({ type: 'import', name: 'jul.bondebridge', text: `${text}{"type":"reveal"}\n` }),
  ).toEqual({
    ok: false,
    error: 'bad-file',
    problem: {
      file: 'jul.bondebridge',
      cause: 'illegal-move',
      line: short.events.length + 2,
      detail: 'wrong-phase',
    },
  });
  expect(await book.ids()).toEqual([]);
  expect(await book.importText(text.slice(0, -5))).toMatchObject({ torn: short.events.length + 1 });
});

test('a folder that cannot be written to gives a refusal', async () => {
  const book = bookWith();
  writeFileSync(gamesFolder(book.dataDir), 'a file in the way');
  expect(await book.handle({ type: 'import', name: 'a', text: writeRecord(short) })).toEqual({
    ok: false,
    error: 'disk-error',
  });
});
