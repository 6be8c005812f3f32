import { expect, test } from 'vitest';
import { completeScoring } from './rules';
import { padViewFor } from './index';
import { newPad, refusalOf, totalsOf, withRound, written } from './test-pad-kit';

const FINE = { type: 'adjust', player: 0, points: -5, note: 'Revoke' } as const;
const warn = (player: number) => ({ type: 'warn', player }) as const;
const edit = (index: number, player: number, points: number) =>
  ({ type: 'edit-adjustment', index, player, points, note: 'Edited' }) as const;
const remove = (index: number) => ({ type: 'remove-adjustment', index }) as const;
const withWarnings = () => newPad(3, { scoring: completeScoring({ secondWarning: 10 }) });

test('an edited adjustment keeps its place on the sheet', () => {
  const pad = written(withRound(written(newPad(3), FINE), [1, 1, 1], [1, 1, 3]), edit(0, 2, 7));
  expect(pad.adjustments).toEqual([{ player: 2, afterRounds: 0, points: 7, note: 'Edited' }]);
  expect(totalsOf(pad)).toEqual([11, 11, 7]);
});

test('a removed adjustment comes back with undo', () => {
  const removed = written(newPad(3), FINE, { ...FINE, player: 1 }, remove(0));
  expect(totalsOf(removed)).toEqual([0, -5, 0]);
  expect(padViewFor(removed, null).lastStep).toMatchObject({ type: 'remove-adjustment', player: 0 });
  expect(totalsOf(written(removed, { type: 'undo' }))).toEqual([-5, -5, 0]);
});

test('adjustments can be put right after the game', () => {
  expect(totalsOf(written(newPad(3), FINE, { type: 'end' }, edit(0, 0, -2)))).toEqual([-2, 0, 0]);
});

test('an adjustment or a player that is not there is refused', () => {
  const pad = written(newPad(3), FINE);
  expect([remove(1), edit(-1, 0, 1), edit(0, 3, 1)].map((action) => refusalOf(pad, action))).toEqual([
    'no-such-adjustment',
    'no-such-adjustment',
    'no-such-player',
  ]);
});

test('warnings are refused where they cost nothing', () => {
  expect(refusalOf(newPad(3), warn(0))).toBe('warnings-off');
});

test('removing or moving a warning counts the others anew', () => {
  const pad = written(withWarnings(), warn(0), warn(0), warn(1));
  expect(totalsOf(pad)).toEqual([-10, 0, 0]);
  expect(totalsOf(written(pad, remove(0)))).toEqual([0, 0, 0]);
  expect(totalsOf(written(pad, edit(0, 1, 0)))).toEqual([0, -10, 0]);
});

test("a warning's points follow from the rules, whatever is sent", () => {
  expect(totalsOf(written(withWarnings(), warn(0), edit(0, 0, 50)))).toEqual([0, 0, 0]);
});
