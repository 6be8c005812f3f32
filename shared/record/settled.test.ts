import fc from 'fast-check';
import { expect, test } from 'vitest';
import { caseCount } from '../../testing/case-count';
import { STANDARD_RULES, type Card } from '../engine';
import { anySetup, lateSetup, SEED } from '../engine/test-kit';
import { isRecordFinished, sheetOfRecord, writeRecord, type GameEvent, type GameRecord } from './index';
import { finishedRounds } from '../review/rounds';
import { summarise } from '../book/summary';
import { holdsAllOf } from '../book/copies';
import { settledGame } from './settled';
import { dealtGame, disorderlyPad, padGame, playOn, recordIn, withEvents } from './test-kit';

function exported(record: GameRecord): GameRecord {
  return recordIn(writeRecord(settledGame(record, { title: '' })));
}

function expectSameGame(copy: GameRecord, record: GameRecord): void {
  expect(sheetOfRecord(copy)).toEqual(sheetOfRecord(record));
  expect(copy.players).toEqual(record.players);
  expect(summarise(copy).columns).toEqual(summarise(record).columns);
  expect(isRecordFinished(copy)).toBe(isRecordFinished(record));
  expect([holdsAllOf(record, copy), holdsAllOf(copy, record)]).toEqual([true, true]);
}

test('the export of any dealt game is the same game', () => {
  fc.assert(
    fc.property(fc.oneof(anySetup, lateSetup), fc.nat(8), ({ rules, players, seed, latecomers }, rounds) => {
      const played = dealtGame({ rules, names: players, seed, rounds, latecomers });
      const record = withEvents(played, { type: 'rename', player: 1, name: 'Ny', bot: 'easy' });
      expectSameGame(exported(record), record);
      expect(finishedRounds(exported(record))).toEqual(finishedRounds(record));
    }),
    { seed: SEED, numRuns: 30 },
  );
});

test('the export of a pad is the same game at every step, with a blank round in progress', () => {
  let roundsSeen = 0;
  fc.assert(
    fc.property(anySetup, ({ rules, players, seed }) => {
      for (const record of disorderlyPad({ rules, names: Math.min(players, 4) }, seed, 90)) {
        const copy = exported(record);
        expectSameGame(copy, record);
        if (copy.mode !== 'pad') throw new Error('A pad became a dealt game');
        const { sealed = [], bids = [], tricks = [], dealer } = copy.game.round ?? {};
        expect([...sealed, ...bids, ...tricks].filter((entry) => entry !== null)).toEqual([]);
        expect([copy.game.seating, dealer]).toEqual([record.game.seating, record.game.round?.dealer]);
        roundsSeen = Math.max(roundsSeen, record.game.results.length);
      }
    }),
    { seed: SEED, numRuns: caseCount(4, 15) },
  );
  expect(roundsSeen).toBeGreaterThan(3);
});

test('a latecomer stays in the export, though the deals that they came in are left out', () => {
  const deal = (...cards: Card[]) =>
    ({ type: 'deal', hands: cards.map((card) => [card]), turned: null }) as const;
  const record = withEvents(
    dealtGame({ names: 2, rounds: 0 }),
    deal('2C', 'AC'),
    { type: 'arrive', name: 'Liv', seat: 1, points: 5 },
    deal('3C', '4C', '5C'),
    { type: 'reseat', seating: [2, 1] },
    { type: 'rename', player: 2, name: 'Siv', bot: null },
  );
  expect(exported(record).events.map(({ type }) => type)).toEqual(['arrive', 'reseat', 'rename']);
  expectSameGame(exported(record), record);
});

test('so does a starting score that was given during a first deal that is left out', () => {
  const open = withEvents(
    dealtGame({ names: 2, rounds: 0 }),
    { type: 'deal', hands: [['2C'], ['AC']], turned: null },
    { type: 'arrive', name: 'Liv', seat: 1, points: 0 },
    { type: 'starting-points', player: 2, points: 7 },
  );
  const redealt = withEvents(open, { type: 'deal', hands: [['3C'], ['4C'], ['5C']], turned: null });
  for (const record of [open, playOn(redealt, 1, ({ game }) => game.results.length > 1)])
    expectSameGame(exported(record), record);
});

test('the export of a pad keeps its marks, warnings and changed adjustments', () => {
  const rules = { scoring: { ...STANDARD_RULES.scoring, secondWarning: 10 } };
  const more = (round: number, player: number): GameEvent[] => [
    { type: 'warn', player },
    { type: 'miss', round, player, missed: true },
    { type: 'miss', round: 0, player, missed: player > 0 },
    { type: 'score', round, othersHit: true },
    { type: 'edit-adjustment', index: 0, player, points: 7, note: null },
    { type: 'remove-adjustment', index: 1 },
    { type: 'undo', restoreSealed: true },
    { type: 'rename', player, name: `Ny ${round}`, bot: null, newPerson: true },
  ];
  const seen = new Set<string>();
  for (let seed = 1; seed <= 3; seed++) {
    for (const record of disorderlyPad({ rules }, seed, 80, more)) {
      expectSameGame(exported(record), record);
      seen.add(record.events.at(-1)!.type);
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining(more(0, 0).map(({ type }) => type)));
});

test.each([dealtGame({ rounds: 1 }), padGame(['1 0 0 / 1 0 0'])])(
  'an animal that was picked during a game of $mode goes along',
  (game) => {
    const record = withEvents(game, { type: 'rename', player: 1, name: 'Bjørn', bot: null, face: 'owl' });
    expectSameGame(exported(record), record);
  },
);

test('a sealed bid that was taken back is left out', () => {
  const bid = (seat: number, tricks: number) => ({ type: 'bid', seat, bid: tricks }) as const;
  const record = withEvents(
    dealtGame({ names: 2, rounds: 0 }),
    { type: 'deal', hands: [['2C'], ['AC']], turned: null },
    ...[bid(0, 1), bid(0, 0), bid(1, 1), { type: 'reveal' } as const, bid(1, 0)],
    { type: 'play', seat: 1, card: 'AC' },
    { type: 'play', seat: 0, card: '2C' },
  );
  expect(exported(record).events.filter(({ type }) => type === 'bid')).toEqual([
    bid(0, 0),
    bid(1, 1),
    bid(1, 0),
  ]);
});
