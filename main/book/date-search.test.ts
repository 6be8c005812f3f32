import { expect, test } from 'vitest';
import { padGame } from '../../shared/record/test-kit';
import { easterInMarch } from '../../shared/book/calendar';
import { bookWith } from './test-kit';

test.each([
  [1954, 4, 18],
  [1981, 4, 19],
  [2008, 3, 23],
  [2024, 3, 31],
  [2026, 4, 5],
  [2027, 3, 28],
  [2038, 4, 25],
  [2285, 3, 22],
])('Easter Sunday of %i is in month %i, on day %i', (year, month, date) => {
  expect(easterInMarch(year)).toBe(date + 31 * (month - 3));
});

const DAYS = [
  '2023-04-20',
  '2026-03-04',
  '2026-04-03',
  '2026-07-03',
  '2026-12-24',
  '2027-03-25',
  '2027-06-30',
];
const games = DAYS.map((day) =>
  padGame([], {
    id: day,
    startedAt: new Date(`${day}T12:00`).toISOString(),
    names: day === '2027-03-25' ? ['Jan', 'Siv'] : ['Kari', 'Tor'],
  }),
);

test.each([
  ...['3.4', '03.04.', '3/4', '3.4.26', '3. 4. 2026', '2026-04-03', '030426', '3. april', '3.april', '3 apr']
    .concat(
      'April 3rd, 2026',
      'the 3rd of April',
      'april 2026',
      'april 26',
      '4.2026',
      'påsken 2026',
      'påske26',
    )
    .concat('langfredag', 'Good Friday', 'i påska i fjor', 'kari påske', 'fredag april')
    .map((search) => [search, ['2026-04-03']] as const),
  ...['påske', 'PÅSKE', 'påsk', 'Easter'].map((search) => [search, ['2027-03-25', '2026-04-03']] as const),
  ['april', ['2026-04-03', '2023-04-20']],
  ['4/20', ['2023-04-20']],
  ['jul', ['2026-12-24']],
  ['julaften', ['2026-12-24']],
  ['juli', ['2026-07-03']],
  ['3. jul', ['2026-07-03']],
  ['jan mars', ['2027-03-25']],
  ['i går', ['2027-06-30']],
  ['31.2', []],
  ['påske 2023', []],
])('"%s" finds %j', async (search, ids) => {
  const book = bookWith(games);
  book.clock.now = new Date('2027-07-01T12:00').getTime();
  expect((await book.ask({ type: 'list', search })).games.map(({ id }) => id)).toEqual(ids);
});
