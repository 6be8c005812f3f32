import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { quickMove } from '../../shared/bots';
import { gameWith } from '../../shared/bots/test-kit';
import { STANDARD_RULES, viewFor } from '../../shared/engine';
import { bandsOf } from './calibration';
import { observe } from './outside-bot';
import { readSettings } from './settings';
import { ourBot, playDeal, studentT, summarise } from './tally';

const folder = mkdtempSync(join(tmpdir(), 'arena-'));
afterAll(() => rmSync(folder, { recursive: true }));

function arenaAgainst(source) {
  const opponent = join(folder, 'opponent.mjs');
  writeFileSync(opponent, source);
  const args = [
    '--opponent',
    opponent,
    '--level',
    'easy',
    '--players',
    '2',
    '--deals',
    '2',
    '--seed',
    '1',
    '--json',
  ];
  return promisify(execFile)(process.execPath, [
    '--import',
    'tsx',
    join(import.meta.dirname, '../arena.ts'),
    ...args,
  ]);
}

test('the last line has the figures as JSON', async () => {
  const { stdout } = await arenaAgainst('export default ({ legal }) => legal.at(-1);');
  const figures = JSON.parse(stdout.trim().split('\n').at(-1));
  expect(figures.games).toBe(4);
  for (const field of ['margin', 'interval', 'exactRate', 'meanMs', 'maxMs'])
    expect(figures[field]).toBeGreaterThan(0);
});

test('an opponent that cheats ends the run with the reason', async () => {
  await expect(arenaAgainst('export default () => 99;')).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining('chose 99'),
  });
});

test.each([
  ['', 'either --opponent'],
  ['--opponent nowhere.mjs', 'no file'],
  ['--calibrate --players 9', 'from 2 to 8'],
  ['--calibrate --deals 1.5', 'whole number'],
  ['--against normal --calibrate', 'either --opponent'],
  ['--against master', 'easy, normal, expert'],
  ['--against normal --scoring cubes', 'squares'],
  ['--calibrate --scoring squares', 'needs --against'],
  ['--calibrate --level master', 'easy, normal, expert'],
])('the arguments "%s" are refused', (args, reason) => {
  expect(() => readSettings(args.split(' ').filter(Boolean))).toThrow(reason);
});

test('an outside bot sees no sealed bid, and later both of a changed one', () => {
  const hands = ['AS 2H', 'KD 3H'];
  expect(observe(viewFor(gameWith({ hands, bids: [1] }), 1))).toMatchObject({
    ask: 'bid',
    firstBids: [null, null],
    bids: [null, null],
  });
  expect(observe(viewFor(gameWith({ hands, bids: [1, 1, 2], plays: '2H' }), 1))).toEqual({
    ask: 'card',
    legal: ['3H'],
    players: 2,
    seat: 1,
    dealer: 1,
    cards: 2,
    trump: null,
    hand: ['KD', '3H'],
    firstBids: [1, 1],
    bids: [2, 1],
    plays: [[0, '2H']],
  });
});

test('a bot has no margin against itself, since every seat gets the same cards in turn', async () => {
  expect(summarise([await playDeal(quickMove, quickMove, 3, 1)], 3)).toMatchObject({
    margin: 0,
    interval: null,
  });
});

test('a deal is played and counted under the scoring that is asked for', async () => {
  const scoring = { ...STANDARD_RULES.scoring, base: 1, perTrick: 0, zeroBid: 1 };
  const { ours } = await playDeal(quickMove, quickMove, 2, 1, { ...STANDARD_RULES, peak: 3, scoring });
  expect(ours.bids).toBe(12);
  expect(ours.points).toBe(ours.exact);
});

test('the trained policy beats the easy level', async () => {
  const tallies = await Promise.all(
    [1, 2, 3, 4].map((seed) => playDeal(quickMove, ourBot('easy', seed), 4, seed)),
  );
  expect(summarise(tallies, 4).margin).toBeGreaterThan(20);
});

test('the interval is taken over deals', () => {
  const side = (points) => ({ points, bids: 40, exact: 20, decisions: 1, ms: 1, maxMs: 1 });
  const { margin, interval } = summarise(
    [220, 240, 260].map((points) => ({ ours: side(points), theirs: side(200) })),
    2,
  );
  expect(margin).toBe(20);
  expect(interval).toBeCloseTo((4.303 * 10) / Math.sqrt(3));
  expect([studentT(6), studentT(30)]).toEqual([expect.closeTo(2.447, 2), expect.closeTo(2.042, 2)]);
});

test('forecasts fall in the band of the nearest tenth', () => {
  const forecasts = [0.66, 0.74, 0.76].map((chance, index) => ({ chance, held: index > 0 }));
  expect(bandsOf(forecasts)).toMatchObject([
    { about: 0.7, bids: 2, heldRate: 0.5 },
    { about: 0.8, bids: 1, heldRate: 1 },
  ]);
});
