import { expect, test } from 'vitest';
import { padViewFor, STANDARD_RULES, type Rules } from '../engine';
import { planOf, readRecord, writeRecord, type PadEvent, type PadRecord } from './index';
import { settledGame } from './settled';

function read(text: string): PadRecord {
  const result = readRecord(text);
  if (!result.ok) throw new Error(JSON.stringify(result.problem));
  return result.record as PadRecord;
}

function saved(version: number, rules: Partial<Rules>, events: PadEvent[], carried: unknown = null): string {
  const header = {
    format: 'bondebridge',
    version,
    id: '2026-07-01-abcdef',
    startedAt: '2026-07-01T18:00:00.000Z',
    title: '',
    mode: 'pad',
    rules: { ...STANDARD_RULES, ladder: 'down', peak: 3, ...rules },
    players: ['Kari', 'Ola'].map((name) => ({ name, bot: null })),
    dealer: 1,
    carried,
  };
  return [header, ...events].map((line) => `${JSON.stringify(line)}\n`).join('');
}

const FIRST_ROUND: PadEvent[] = [
  { type: 'bid', round: 0, player: 0, bid: 0 },
  { type: 'bid', round: 0, player: 1, bid: 2 },
  { type: 'tricks', round: 0, player: 0, tricks: 1 },
  { type: 'tricks', round: 0, player: 1, tricks: 2 },
  { type: 'score', round: 0 },
];

test.each([
  [2, 0],
  [3, 1],
])(
  'in format %i, correcting the worst miss leaves player %i dealing, also once saved again',
  (version, dealer) => {
    const events: PadEvent[] = [...FIRST_ROUND, { type: 'bid', round: 0, player: 1, bid: 0 }];
    const record = read(saved(version, { nextDealer: 'worst-miss' }, events));
    expect([record, read(writeRecord(record))].map(({ game }) => game.round?.dealer)).toEqual([
      dealer,
      dealer,
    ]);
  },
);

test('a game of format 2 still opens where it rests on a seal that undo lost', () => {
  const events: PadEvent[] = [
    ...FIRST_ROUND,
    { type: 'seal', player: 0, bid: 1 },
    { type: 'undo', restoreSealed: true },
    { type: 'score', round: 0 },
    { type: 'seal', player: 1, bid: 0 },
    { type: 'seal', player: 0, bid: 2 },
    { type: 'reveal' },
  ];
  expect(read(writeRecord(read(saved(2, {}, events)))).game.round?.bids).toEqual([2, 0]);
});

test('an export keeps every change to the rounds, and nothing that is written in the open one', () => {
  const record = read(
    saved(3, {}, [
      ...FIRST_ROUND,
      { type: 'bid', round: 1, player: 0, bid: 2 },
      { type: 'skip-round', round: 1 },
      { type: 'bid', round: 1, player: 0, bid: 1 },
      { type: 'cards', round: 1, cards: 4 },
      { type: 'trump', round: 1, trump: 'H' },
      { type: 'add-round', round: 2, cards: 5, trump: 'S' },
    ]),
  );
  const exported = read(writeRecord(settledGame(record, { title: '' })));
  expect(planOf(exported)).toEqual([
    { cards: 3, trump: null },
    { cards: 4, trump: 'H' },
    { cards: 5, trump: 'S' },
  ]);
  expect(padViewFor(exported.game, null).round?.bids).toEqual([null, null]);
});

test('a carried sheet brings its own plan, which must be one that can be dealt', () => {
  const carrying = (...plan: unknown[]) =>
    saved(3, {}, [], { results: [], adjustments: [], seating: [0, 1], startedWith: 2, plan });
  expect(planOf(read(carrying({ cards: 7, trump: 'D' })))).toEqual([{ cards: 7, trump: 'D' }]);
  for (const text of [
    carrying(),
    carrying({ cards: 0, trump: null }),
    carrying({ cards: 1, trump: 'drawn' }),
  ]) {
    expect(readRecord(text)).toMatchObject({ problem: { cause: 'damaged' } });
  }
});
