// Every figure here is worked out from the rules, and none is copied from the engine.
import { expect, test } from 'vitest';
import { completeScoring } from './rules';
import { buildSheet, range } from './index';
import type { GivenScoring, Pad } from './index';
import { newPad, totalsOf, withRound, written } from './test-pad-kit';

type Line = readonly [bids: (number | null)[], tricks: (number | null)[]];

function padFor(players: number, hands: number[], scoring: GivenScoring): Pad {
  return newPad(players, { hands, hook: 'none', scoring: completeScoring(scoring) });
}

function scored(pad: Pad, ...lines: Line[]): Pad {
  return lines.reduce((state, [bids, tricks]) => withRound(state, bids, tricks), pad);
}

function column({ rules, names, results, adjustments }: Pad, player: number, field: 'points' | 'total') {
  const { rows } = buildSheet(rules.scoring, names.length, results, adjustments);
  return rows.map(({ cells }) => cells[player]?.[field] ?? null);
}

test('a doubling penalty of 5 costs 5, 15, 35 and 75', () => {
  const pad = scored(
    padFor(3, [5, 4, 3], { miss: 'doubling', penalty: 5 }),
    [
      [5, 0, 1],
      [1, 3, 1],
    ],
    [
      [2, 0, 1],
      [2, 0, 2],
    ],
    [
      [0, 1, 3],
      [2, 1, 0],
    ],
  );
  expect(column(pad, 0, 'points')).toEqual([-75, 12, -15]);
  expect(column(pad, 1, 'points')).toEqual([-35, 10, 11]);
  expect(column(pad, 2, 'points')).toEqual([11, -5, -35]);
  expect(totalsOf(pad)).toEqual([-78, -14, -29]);
});

/** One card a round, which the second player always takes. H is a hit. */
function oneCardRounds(first: string, second: string): Line[] {
  return [...first].map((mark, round) => [
    [mark === 'H' ? 0 : 1, second[round] === 'H' ? 1 : 0],
    [0, 1],
  ]);
}

test('a run counts in the round where it reaches its length, again after a break, and on top of the streak penalty', () => {
  const runs = [
    { of: 'hits', length: 2, points: 5 },
    { of: 'hits', length: 4, points: 30 },
    { of: 'misses', length: 3, points: -50 },
  ] as const;
  const pad = scored(
    padFor(2, range(8).fill(1), { runs, streakPenalty: true }),
    ...oneCardRounds('HHHHH-HH', '------H-'),
  );
  expect(column(pad, 0, 'total')).toEqual([10, 25, 35, 75, 85, 85, 95, 110]);
  expect(column(pad, 1, 'total')).toEqual([0, 0, -60, -60, -60, -90, -79, -79]);
});

test('30 at 8, 12, 16 and 20 hits, and −50 at the ninth miss', () => {
  const runs = [
    ...[8, 12, 16, 20].map((length) => ({ of: 'hits', length, points: 30 }) as const),
    { of: 'misses', length: 9, points: -50 } as const,
  ];
  const pad = scored(
    padFor(2, range(20).fill(1), { runs }),
    ...oneCardRounds('H'.repeat(20), '-'.repeat(20)),
  );
  expect(totalsOf(pad)).toEqual([20 * 10 + 4 * 30, -50]);
  expect(column(pad, 1, 'points').indexOf(-50)).toBe(8);
});

test('a round sat out neither breaks a run nor makes it longer', () => {
  const all: Line = [
    [0, 0, 1],
    [0, 0, 1],
  ];
  let pad = scored(padFor(3, [1, 1, 1], { runs: [{ of: 'hits', length: 2, points: 7 }] }), all);
  pad = scored(written(pad, { type: 'reseat', seating: [1, 2] }), [
    [null, 0, 1],
    [null, 0, 1],
  ]);
  pad = scored(written(pad, { type: 'reseat', seating: [0, 1, 2] }), all);
  expect(column(pad, 0, 'points')).toEqual([10, null, 17]);
  expect(column(pad, 1, 'points')).toEqual([10, 17, 10]);
});

test("every second warning of a player's own costs 10", () => {
  const warn = (player: number) => ({ type: 'warn', player }) as const;
  let pad = written(padFor(2, [2, 2, 2], { secondWarning: 10 }), warn(0), warn(1));
  pad = written(
    scored(pad, [
      [1, 1],
      [1, 1],
    ]),
    warn(0),
  );
  pad = written(
    scored(pad, [
      [0, 1],
      [0, 2],
    ]),
    warn(0),
    warn(0),
    warn(0),
  );
  pad = scored(pad, [
    [2, 0],
    [2, 0],
  ]);
  // 11, then 11 − 10 + 10, then 11 − 10 + 12. The fifth warning is free.
  expect(column(pad, 0, 'total')).toEqual([11, 11, 13]);
  expect(column(pad, 1, 'total')).toEqual([11, 11, 21]);
});
