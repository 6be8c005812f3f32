import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { padGame, withEvents } from '../../shared/record/test-kit';
import { SCORING_PRESETS, type Rules } from '../../shared/engine';
import { holidaySchema } from '../../shared/protocol/holiday';
import { startRecord } from '../../shared/record';
import { bookWith, FIXTURES } from './test-kit';

const HOUR = 3_600_000;
const START = Date.parse('2027-03-24T17:00:00Z');

/** A game so many hours after the start. Each name has 10 points less than the one before, and Dagros is a bot. */
function game(hour: number, order: string, { lead = 0, rules = {} as Partial<Rules> } = {}) {
  const names = order.split(' ');
  const zeros = names.slice(1).map(() => 0);
  const { header, events } = padGame([`0 ${zeros.map(() => 1).join(' ')} / 1 ${zeros.join(' ')}`], {
    id: `game-at-${hour}`,
    startedAt: new Date(START + hour * HOUR).toISOString(),
    names,
    rules,
  });
  const players = names.map((name) => ({ name, bot: name === 'Dagros' ? ('easy' as const) : null }));
  return withEvents(
    startRecord({ ...header, players }),
    ...events,
    ...names.map((_, player) => {
      const points = 10 * (names.length - player) + (player === 0 ? lead : 0);
      return { type: 'adjust', player, points, note: '' } as const;
    }),
  );
}

async function bookInEaster(...games: ReturnType<typeof game>[]) {
  const book = bookWith();
  book.clock.now = START;
  await book.ask({ type: 'start-series', name: ' Påsken  2027' });
  games.forEach((each) => book.put(each));
  book.clock.now = START + 100 * HOUR;
  const series = async () => (await book.ask({ type: 'champions' })).series;
  const rows = async () =>
    (await series())[0]!.standings.map(({ place, name, points }) => [place, name, points]);
  return { ...book, series, rows };
}

describe('a series', () => {
  test('a missed game costs nothing, and one lucky game gives no place', async () => {
    const book = await bookInEaster(game(1, 'Åse Ola Per'), game(24, 'Ola Per'), game(48, 'Siv Åse Ola Per'));
    expect(await book.rows()).toEqual([
      [1, 'Åse', 83],
      [2, 'Ola', 61],
      [3, 'Per', 0],
      [null, 'Siv', 100],
    ]);
    expect(await book.series()).toMatchObject([
      { name: 'Påsken 2027', isOpen: true, games: 3, gamesNeeded: 2 },
    ]);
  });

  test('bots top neither it nor the year, and a game alone does not count', async () => {
    const book = await bookInEaster(
      game(1, 'Dagros Åse Ola'),
      game(2, 'Dagros Åse Ola'),
      game(3, 'Ola Dagros'),
    );
    expect(await book.rows()).toEqual([
      [1, 'Åse', 100],
      [2, 'Ola', 0],
    ]);
    expect((await book.ask({ type: 'champions' })).years).toMatchObject([{ games: 2, winners: [] }]);
  });

  test('it takes tonight’s games along, ends with a champion, and can be taken up again', async () => {
    const book = bookWith([game(-48, 'Ola Åse'), game(0, 'Åse Ola')]);
    book.clock.now = START + HOUR;
    await book.ask({ type: 'start-series', name: 'Påske' });
    await book.ask({ type: 'end-series' });
    expect((await book.holiday(null)).series).toMatchObject({ isOpen: false, games: 1 });
    book.put(game(24, 'Ola Åse'));
    const { front } = await book.ask({ type: 'list', front: true });
    expect(front!.champion).toMatchObject({ series: 'Påske', holders: [{ name: 'Åse' }] });

    book.clock.now = START + 48 * HOUR;
    await book.ask({ type: 'start-series', name: 'PÅSKE' });
    book.put(game(49, 'Åse Ola'));
    expect((await book.holiday('game-at-49')).series).toMatchObject({
      name: 'Påske',
      isOpen: true,
      games: 2,
    });
  });

  test('one that is forgotten does not take the summer’s games', async () => {
    const book = await bookInEaster(game(1, 'Åse Ola'), game(2400, 'Ola Åse'));
    book.clock.now = START + 2401 * HOUR;
    expect(await book.series()).toMatchObject([{ isOpen: false, games: 1 }]);
  });

  test('games move out and in, and the series can be renamed', async () => {
    const book = await bookInEaster(game(-900, 'Siv Ola'), game(1, 'Åse Ola'));
    await book.ask({ type: 'move', game: 'game-at-1', name: null });
    await book.ask({ type: 'move', game: 'game-at--900', name: 'påsken 2027' });
    await book.ask({ type: 'rename-series', from: 'Påsken 2027', name: 'Hytta' });
    expect((await book.rows())[0]).toEqual([1, 'Siv', 100]);
    expect((await book.ask({ type: 'list', search: 'hytta' })).games).toMatchObject([{ series: 'Hytta' }]);
    await book.ask({ type: 'move', game: 'game-at-1', name: 'Jul' });
    const clash = await book.handle({ type: 'rename-series', from: 'Jul', name: 'hytta' });
    expect(clash).toEqual({ ok: false, error: 'name-taken' });
  });
});

test('the evening adds up the games since the last long break, in the same company', async () => {
  const book = bookWith([
    game(-20, 'Ola Åse'),
    game(0, 'Åse Ola'),
    game(1, 'Ola Dagros'),
    game(2, 'Åse Per Ola'),
  ]);
  const { evening } = holidaySchema.parse(await book.holiday('game-at-2'));
  expect(evening!.standings.map(({ place, name, points, wins }) => [place, name, points, wins])).toEqual([
    [1, 'Åse', 50, 2],
    [2, 'Per', 20, 0],
    [2, 'Ola', 20, 0],
  ]);
  expect((await book.holiday(null)).evening).toBeNull();
});

test('a record falls when a person beats it under the usual scoring', async () => {
  const book = bookWith([
    game(0, 'Åse Ola'),
    game(1, 'Ola Åse'),
    game(2, 'Dagros Åse', { lead: 90 }),
    game(3, 'Per Åse', { lead: 90, rules: { scoring: SCORING_PRESETS.squares } }),
    game(4, 'Ola Åse', { lead: 5 }),
  ]);
  for (const hour of [0, 1, 2, 3]) expect((await book.holiday(`game-at-${hour}`)).records).toEqual([]);
  expect((await book.holiday('game-at-4')).records).toMatchObject([
    {
      now: { kind: 'score', value: 25, holders: [{ name: 'Ola' }] },
      before: { value: 20, holders: [{ name: 'Åse' }] },
    },
    { now: { kind: 'margin', value: 15 }, before: { value: 10 } },
  ]);
});

test('a winner from the years on paper is champion until there is a later one, and statistics go by year', async () => {
  const book = bookWith([game(0, 'Åse Ola')]);
  const front = async () => (await book.ask({ type: 'list', front: true })).front;
  for (const name of ['oldefar', 'Oldefar ']) await book.ask({ type: 'add-winner', year: 1987, name });
  expect(await front()).toMatchObject({
    champion: { year: 1987, holders: [{ name: 'Oldefar' }] },
    leader: { year: 2027, holders: [{ name: 'Åse' }] },
  });
  book.clock.now = START + 365 * 24 * HOUR;
  expect(await front()).toMatchObject({ champion: { year: 2027 }, leader: null });
  await book.ask({ type: 'remove-winner', year: 1987, name: 'Oldefar' });
  expect((await book.ask({ type: 'champions' })).onPaper).toEqual([]);
  expect((await book.ask({ type: 'statistics', year: 2027 })).players).toHaveLength(2);
  expect((await book.ask({ type: 'statistics', year: 2026 })).players).toEqual([]);
});

test.each([
  [{ type: 'start-series', name: ' ' }, 'name-empty'],
  [{ type: 'start-series', name: 'å'.repeat(41) }, 'title-too-long'],
  [{ type: 'rename-series', from: 'Jul', name: 'Påske' }, 'no-such-series'],
  [{ type: 'move', game: 'no-such-id', name: 'Jul' }, 'no-such-game'],
  [{ type: 'note', game: 'game-at-0', text: 'å'.repeat(201) }, 'note-too-long'],
  [{ type: 'add-winner', year: 2028, name: 'Åse' }, 'bad-year'],
  [{ type: 'add-winner', year: 1999, name: '' }, 'name-empty'],
])('bad input %# is refused', async (request, error) => {
  expect(await bookWith([game(0, 'Åse Ola')]).handle(request)).toEqual({ ok: false, error });
});

test('the second version of book.json opens', async () => {
  const book = bookWith();
  copyFileSync(join(FIXTURES, 'book-2.json'), join(book.dataDir, 'book.json'));
  await book.importText(readFileSync(join(FIXTURES, 'pad-game.bondebridge'), 'utf8'));
  expect((await book.ask({ type: 'list', search: 'strømmen' })).games).toMatchObject([
    { title: 'Romjul', series: 'Jula 2026', note: 'Strømmen gikk i femte runde.' },
  ]);
  expect((await book.ask({ type: 'champions' })).onPaper).toMatchObject([{ year: 1987, name: 'Oldefar' }]);
});
