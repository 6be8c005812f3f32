import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { dealtGame, padGame, withEvents } from '../../shared/record/test-kit';
import { range } from '../../shared/engine';
import { GAMES_A_PAGE } from '../../shared/protocol/book';
import { writeRecord } from '../../shared/record';
import { gamePath, gamesFolder } from '../storage/game-files';
import { bookWith, FIXTURES } from './test-kit';

const easter = padGame(['1 0 0 / 1 0 0'], {
  id: 'easter-game',
  title: 'Påske',
  startedAt: '2024-03-30T12:00:00Z',
});
const summer = dealtGame({ id: 'summer-game', names: ['Siv', 'Tor'], rounds: 2 });

describe('the list', () => {
  test('an empty folder is an empty book', async () => {
    expect(await bookWith().ask({ type: 'list' })).toMatchObject({ games: [], total: 0, problems: [] });
  });

  test('every game is listed, newest first, finished or not', async () => {
    const ended = withEvents(dealtGame({ id: 'ended-game', startedAt: '2023-01-05T12:00:00Z', rounds: 1 }), {
      type: 'end',
    });
    const { games } = await bookWith([easter, ended, summer]).ask({ type: 'list' });
    expect(
      games.map(({ id, mode, state, roundsDone, rounds }) => [id, mode, state, roundsDone, rounds]),
    ).toEqual([
      ['summer-game', 'cards', 'unfinished', 2, 20],
      ['easter-game', 'pad', 'finished', 1, 1],
      ['ended-game', 'cards', 'ended-early', 1, 20],
    ]);
    expect(games[1]!.players).toEqual([
      {
        name: 'Åse',
        face: 'moose',
        look: 0,
        isBot: false,
        total: 11,
        place: 1,
        hasResult: true,
        isWinner: true,
      },
      {
        name: 'Bjørn',
        face: 'duck',
        look: 1,
        isBot: false,
        total: 10,
        place: 2,
        hasResult: true,
        isWinner: false,
      },
      {
        name: 'Kari',
        face: 'reindeer',
        look: 2,
        isBot: false,
        total: 10,
        place: 2,
        hasResult: true,
        isWinner: false,
      },
    ]);
  });

  test.each([
    ['PÅSKE', ['easter-game']],
    [' tor  2025 ', ['summer-game']],
    ['tor 2024', []],
    ['bjø', ['easter-game']],
    ['', ['summer-game', 'easter-game']],
  ])('a search for "%s" finds %j', async (search, ids) => {
    const { games } = await bookWith([easter, summer]).ask({ type: 'list', search });
    expect(games.map(({ id }) => id)).toEqual(ids);
  });

  test('it comes in pages, and a page past the end is the last one', async () => {
    const book = bookWith(range(GAMES_A_PAGE + 3).map((number) => padGame([], { id: `pad-game-${number}` })));
    const first = await book.ask({ type: 'list' });
    const last = await book.ask({ type: 'list', page: 9 });
    expect([first.games.length, last.games.length, last.page]).toEqual([GAMES_A_PAGE, 3, 1]);
    expect(new Set([...first.games, ...last.games].map(({ id }) => id)).size).toBe(GAMES_A_PAGE + 3);
  });

  test('files that cannot be opened are named and left untouched', async () => {
    const book = bookWith([easter]);
    const folder = gamesFolder(book.dataDir);
    const files = {
      'broken.jsonl': writeRecord(summer).replace('"reveal"', '"reveal'),
      'future.jsonl': writeRecord(summer).replace(/"version":\d+/, '"version":99'),
      'easter-game (copy).jsonl': writeRecord(easter),
      '._easter-game.jsonl': 'a Mac was here',
      'shopping.txt': 'milk',
    };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    mkdirSync(join(folder, 'folder.jsonl'));

    expect(await book.ask({ type: 'list' })).toMatchObject({
      total: 1,
      strays: ['easter-game (copy).jsonl'],
      problems: [
        { file: 'future.jsonl', cause: 'newer-version' },
        { file: 'folder.jsonl', cause: 'unreadable' },
        {
          file: 'broken.jsonl',
          cause: 'damaged',
          line: 2 + summer.events.findIndex(({ type }) => type === 'reveal'),
        },
      ],
    });
    for (const [name, text] of Object.entries(files))
      expect(readFileSync(join(folder, name), 'utf8')).toBe(text);
  });
});

describe('renaming', () => {
  test('the name lasts and goes with an export, and the game’s own file is not touched', async () => {
    const book = bookWith([summer]);
    await book.ask({ type: 'rename', game: 'summer-game', title: '  Sankt\nHans ' });
    const { games } = await bookWith([], book.dataDir).ask({ type: 'list', search: 'hans' });
    expect(games.map(({ title }) => title)).toEqual(['Sankt Hans']);
    expect(await book.exportText('summer-game')).toContain('"title":"Sankt Hans"');
    expect(readFileSync(gamePath(book.dataDir, 'summer-game'), 'utf8')).toBe(writeRecord(summer));
  });

  test('a name can be taken away, and may not be too long', async () => {
    const book = bookWith([easter]);
    const rename = (title: string) => book.handle({ type: 'rename', game: 'easter-game', title });
    expect(await rename('å'.repeat(41))).toEqual({ ok: false, error: 'title-too-long' });
    await rename('');
    expect((await book.ask({ type: 'game', game: 'easter-game' })).game.title).toBe('');
  });

  test.each([
    ['{"version":1,"titles":', 'damaged'],
    ['{"version":4}', 'newer-version'],
  ])('notes that read %s are reported, and never saved over', async (text, cause) => {
    const book = bookWith([easter]);
    const path = join(book.dataDir, 'book.json');
    writeFileSync(path, text);
    const problem = { file: 'book.json', cause };
    expect(await book.ask({ type: 'list' })).toMatchObject({ total: 1, problems: [problem] });
    expect(await book.handle({ type: 'rename', game: 'easter-game', title: 'Ny' })).toMatchObject({
      problem,
    });
    expect(await book.handle({ type: 'merge', from: 'Åse', into: 'Kari' })).toMatchObject({ problem });
    expect(readFileSync(path, 'utf8')).toBe(text);
  });
});

describe('deleting', () => {
  test('a deleted game comes back whole, under its name', async () => {
    const book = bookWith([easter, summer]);
    await book.ask({ type: 'rename', game: 'summer-game', title: 'Sommer' });
    await book.ask({ type: 'delete', game: 'summer-game' });
    expect(await book.ids()).toEqual(['easter-game']);
    await book.ask({ type: 'restore', game: 'summer-game' });
    expect((await book.ask({ type: 'list' })).games[0]!.title).toBe('Sommer');
    expect(readFileSync(gamePath(book.dataDir, 'summer-game'), 'utf8')).toBe(writeRecord(summer));
  });

  test('the game at the table stays', async () => {
    const book = bookWith([summer]);
    book.table.gameId = 'summer-game';
    expect(await book.handle({ type: 'delete', game: 'summer-game' })).toEqual({
      ok: false,
      error: 'at-table',
    });
    expect(await book.ask({ type: 'list' })).toMatchObject({ total: 1, atTable: 'summer-game' });
  });

  test('undoing it does not overwrite a game that has taken the id since', async () => {
    const book = bookWith([summer]);
    await book.ask({ type: 'delete', game: 'summer-game' });
    await book.importText(writeRecord(dealtGame({ id: 'summer-game', rounds: 1 })));
    await book.ask({ type: 'restore', game: 'summer-game' });
    const { games } = await book.ask({ type: 'list' });
    expect(games.map(({ roundsDone }) => roundsDone).sort()).toEqual([1, 2]);
  });
});

test('two spellings merge in the statistics and the search, and part again', async () => {
  const book = bookWith([easter, padGame(['1 0 / 1 0'], { id: 'other-game', names: ['Aase', 'Tor'] })]);
  const wins = async () =>
    (await book.ask({ type: 'statistics' })).players
      .filter((each) => each.wins)
      .map((each) => [each.name, each.wins]);
  await book.ask({ type: 'merge', from: 'Aase', into: 'Åse' });
  expect(await wins()).toEqual([['Åse', 2]]);
  expect((await book.ask({ type: 'list', search: 'åse' })).matches).toBe(2);
  expect(await book.handle({ type: 'merge', from: 'Åse', into: 'Aase' })).toEqual({
    ok: false,
    error: 'same-player',
  });
  await book.ask({ type: 'unmerge', from: 'Aase' });
  expect(await wins()).toEqual([
    ['Aase', 1],
    ['Åse', 1],
  ]);
});

test('the first version of book.json opens', async () => {
  const book = bookWith();
  copyFileSync(join(FIXTURES, 'book.json'), join(book.dataDir, 'book.json'));
  for (const file of ['dealt-game', 'pad-game']) {
    await book.importText(readFileSync(join(FIXTURES, `${file}.bondebridge`), 'utf8'));
  }
  expect((await book.ask({ type: 'list' })).games.map(({ title }) => title)).toContain('Romjul');
  const { players } = await book.ask({ type: 'statistics' });
  expect(players.find(({ name }) => name === 'Bjørn')).toMatchObject({ games: 2, merged: ['Bjørnar'] });
});

test.each([
  [null, 'bad-message'],
  [{ type: 'burn' }, 'bad-message'],
  [{ type: 'delete', game: '../table' }, 'bad-message'],
  [{ type: 'list', page: -1 }, 'bad-message'],
  ...['game', 'delete', 'restore', 'export'].map((type) => [{ type, game: 'no-such-id' }, 'no-such-game']),
  [{ type: 'rename', game: 'no-such-id', title: 'Ny' }, 'no-such-game'],
])('%j is refused with %s', async (request, error) => {
  expect(await bookWith([easter]).handle(request)).toEqual({ ok: false, error });
});

test('a winner from the years on paper follows a merge, and is struck out under that name', async () => {
  const book = bookWith([easter]);
  const onPaper = async () => (await book.ask({ type: 'champions' })).onPaper;
  await book.ask({ type: 'add-winner', year: 1987, name: 'Aase' });
  await book.ask({ type: 'merge', from: 'Aase', into: 'Åse' });
  expect(await onPaper()).toMatchObject([{ name: 'Åse', spelling: 'Aase', face: 'moose' }]);
  await book.ask({ type: 'remove-winner', year: 1987, name: 'Åse' });
  expect(await onPaper()).toEqual([]);
});
