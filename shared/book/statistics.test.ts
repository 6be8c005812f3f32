import { expect, test } from 'vitest';
import { startRecord, type GameRecord } from '../record';
import { countBook } from './counted-book';
import { NO_NOTES } from './notes';
import { mergedName, withMerge, withoutMerge, type Merge } from './spellings';
import { leaningOf, statisticsOf } from './statistics';
import { summarise } from './summary';
import { padGame, withEvents } from '../record/test-kit';

function statistics(records: readonly GameRecord[], merges: readonly Merge[] = []) {
  return statisticsOf(countBook(records.map(summarise), { ...NO_NOTES, merges }, 0));
}

const inYear = (year: number) => ({ id: `game-of-${year}`, startedAt: `${year}-07-01T12:00:00Z` });

test('a player has wins, hits by hand size, misses each way and a best game', () => {
  const { players } = statistics([
    padGame(['1 0 / 1 0', '2 0 / 1 1', '0 1 / 2 1'], { ...inYear(2025), names: ['Åse', 'Tor'] }),
    padGame(['1 1 / 1 0', '2 1 / 2 0'], { ...inYear(2024), names: [' åSE', 'Tor'] }),
  ]);
  expect(players[0]).toEqual({
    name: 'Åse',
    face: 'moose',
    look: 0,
    isBot: false,
    merged: [],
    playedWith: ['Tor'],
    games: 2,
    wins: 1,
    byHandSize: [
      { cards: 1, rounds: 2, hits: 2 },
      { cards: 2, rounds: 2, hits: 1 },
      { cards: 3, rounds: 1, hits: 0 },
    ],
    overbids: 1,
    underbids: 1,
    best: {
      game: 'game-of-2024',
      startedAt: '2024-07-01T12:00:00Z',
      playedAt: expect.stringMatching(/^2024-07-0/),
      total: 23,
    },
  });
  expect(players[1]).toMatchObject({ name: 'Tor', wins: 1, overbids: 2, underbids: 1, best: { total: 21 } });
});

test('a shared first place is a win for each, and only decided games have winners', () => {
  const unfinished = padGame(['1 0 0 / 1 0 0'], { ...inYear(2026), rules: { peak: 5 } });
  const { years, players } = statistics([
    unfinished,
    withEvents(padGame([], inYear(2026)), { type: 'end' }),
    padGame(['0 0 0 / 1 0 0'], inYear(2025)),
    padGame(['1 0 1 / 0 0 1'], { ...inYear(2025), id: 'second-game' }),
    withEvents(padGame(['1 0 0 / 1 0 0'], { ...inYear(2023), rules: { peak: 2 } }), { type: 'end' }),
  ]);
  expect(
    years.map(({ year, games, winners }) => [year, games, winners.map(({ name, wins }) => name + wins)]),
  ).toEqual([
    [2025, 2, ['Kari2', 'Bjørn1']],
    [2023, 1, ['Åse1']],
  ]);
  expect(players.find(({ name }) => name === 'Åse')).toMatchObject({
    games: 3,
    best: { game: 'game-of-2023' },
  });
});

test('a bot is not the person whose name it has', () => {
  const game = padGame(['1 0 0 / 1 0 0']);
  const { players } = statistics([
    game,
    withEvents(
      startRecord({
        ...game.header,
        id: 'with-a-bot',
        players: game.players.map((each, column) => ({ ...each, bot: column ? null : 'easy' })),
      }),
      ...game.events,
    ),
  ]);
  expect(players.filter(({ name }) => name === 'Åse').map(({ isBot, wins }) => [isBot, wins])).toEqual([
    [false, 1],
    [true, 1],
  ]);
});

test('two merged spellings at one table count the game once', () => {
  const { players } = statistics([padGame(['0 0 0 / 1 0 0'])], [{ from: 'Bjørn', into: 'Kari' }]);
  expect(players[0]).toMatchObject({ name: 'Kari', merged: ['Bjørn'], games: 1, wins: 1 });
});

test('merges chain, cannot loop, and come apart one by one', () => {
  const merges = withMerge(withMerge([], 'Aase', 'Ase')!, 'Ase', 'Åse')!;
  expect(mergedName(merges, 'AASE')).toBe('Åse');
  expect(withMerge(merges, 'Åse', 'Aase')).toBeNull();
  expect(mergedName(withoutMerge(merges, 'ase'), 'Aase')).toBe('Ase');
});

test.each([
  [0, 0, null],
  [1, 0, null],
  [53, 47, null],
  [12, 3, 'over'],
  [40, 60, 'under'],
])('%i bids too high and %i too low lean %s', (overbids, underbids, leaning) => {
  expect(leaningOf({ overbids, underbids })).toBe(leaning);
});
