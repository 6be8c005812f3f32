import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dealtGame, padGame, playOn, withEvents } from '../../shared/record/test-kit';
import { MAX_FILE_BYTES, writeLine, writeRecord } from '../../shared/record';
import { gamePath, gamesFolder } from '../storage/game-files';
import { bookWith } from './test-kit';

const short = dealtGame({ rounds: 2 });
const long = dealtGame({ rounds: 4 });
const pad = padGame(['1 0 0 / 1 0 0'], { rules: { peak: 3 } });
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

test('a longer copy of the game at the table is kept beside it', async () => {
  const book = bookWith([short]);
  book.table.gameId = 'test-game';
  expect(await book.importText(writeRecord(long))).toMatchObject({
    game: 'test-game-copy-2',
    outcome: 'beside',
  });
  expect((await book.ask({ type: 'game', game: 'test-game-copy-2' })).game.roundsDone).toBe(4);
  expect(readFileSync(gamePath(book.dataDir, 'test-game'), 'utf8')).toBe(writeRecord(short));
});

test.each([
  ['dealt game', short, playOn(short, 5, ({ game }) => game.round?.phase === 'playing')],
  ['pad', pad, withEvents(pad, { type: 'bid', round: 1, player: 0, bid: 1 })],
])('a copy of a %s that is further only within the round counts as longer', async (_, stored, further) => {
  const book = bookWith([stored]);
  expect(await book.importText(writeRecord(further))).toMatchObject({ outcome: 'extended' });
  expect(readFileSync(gamePath(book.dataDir, 'test-game'), 'utf8')).toBe(writeRecord(further));
});

test('a longer export replaces a round in progress only if it holds those moves', async () => {
  const isPlaying: Parameters<typeof playOn>[2] = ({ game }) => game.round?.phase === 'playing';
  const midRound = playOn(short, 5, isPlaying);
  const outcomeOf = async (start: typeof short) => {
    const finished = playOn(start, 9, ({ game }) => game.results.length === 4);
    const text = await bookWith([finished]).exportText('test-game');
    return (await bookWith([midRound]).importText(text)).outcome;
  };
  expect([await outcomeOf(midRound), await outcomeOf(short)]).toEqual(['extended', 'beside']);
});

test('a file is imported from its bytes, and its texts are sanitized', async () => {
  const book = bookWith();
  const odd = withEvents(padGame(['1 0 0 / 1 0 0'], { names: ['Bjørn', 'O\u001b[2Jla', '\u0007'] }), {
    type: 'adjust',
    player: 0,
    points: 1,
    note: 'one\nline',
  });
  const base64 = Buffer.from(writeRecord(odd), 'latin1').toString('base64');
  const { game } = await book.ask({ type: 'import-file', name: 'a', base64 });
  const opened = await book.ask({ type: 'game', game });
  expect(opened.game.players.map(({ name }) => name)).toEqual(['Bjørn', 'O[2Jla', '?']);
  expect(JSON.stringify(opened.sheet)).toContain('one line');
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

test('an import that would be too large to open once it is saved is refused', async () => {
  const book = bookWith();
  const rename = writeLine({ type: 'rename', player: 0, name: 'ø'.repeat(900), bot: null });
  const text = writeRecord(pad) + rename.repeat(MAX_FILE_BYTES / 1500);
  expect(await book.handle({ type: 'import', name: 'a', text })).toMatchObject({
    problem: { cause: 'too-large' },
  });
  expect(await book.ids()).toEqual([]);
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
