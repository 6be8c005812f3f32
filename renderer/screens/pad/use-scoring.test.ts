// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { shallowRef } from 'vue';
import { canMarkMisses, padViewFor, type PadAction, type Rules } from '../../../shared/engine';
import { newPad, written } from '../../../shared/engine/test-pad-kit';
import { useScoring } from './use-scoring';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function scorerFor(players: number, rules: Partial<Rules> = {}, ownPlayer: number | null = null) {
  const state = shallowRef(newPad(players, rules));
  const isSilent = shallowRef(false);
  const commit = (action: PadAction) => void (state.value = written(state.value, action));
  const pad = () => padViewFor(state.value, null);
  const scoring = useScoring({
    pad,
    round: () => pad().round!,
    send: async (action) => commit(action) ?? null,
    ownPlayer: () => ownPlayer,
    isMarking: () => canMarkMisses(state.value.rules),
    isHostSilent: () => isSilent.value,
  });
  const tap = (...numbers: number[]) => numbers.forEach(scoring.write);
  const seal = (player: number, bid: number) => commit({ type: 'seal', player, bid });
  return { scoring, pad, tap, seal, commit, isSilent, bids: () => pad().round!.bids };
}

test.each([
  [150, [2, null, null]],
  [1000, [null, 2, null]],
])('a tap %i ms after the asked player sealed belongs to whoever is on the screen', (ms, expected) => {
  const { tap, seal, bids } = scorerFor(3);
  seal(0, 2);
  vi.advanceTimersByTime(ms);
  tap(2);
  expect(bids()).toEqual(expected);
});

test('so it does when bids go in turn', () => {
  const { tap, commit, bids } = scorerFor(3, { bidding: 'in-turn', hook: 'dealer' });
  commit({ type: 'bid', round: 0, player: 0, bid: 2 });
  tap(2, 1);
  expect(bids()).toEqual([2, 1, null]);
});

test('the pad moves on at once from the scorer’s own sealed bid', () => {
  const { tap, seal, bids } = scorerFor(3, {}, 0);
  seal(0, 2);
  tap(1);
  expect(bids()).toEqual([null, 1, null]);
});

test('without the host, a sealed bid is asked for instead of being counted out for ever', () => {
  const { scoring, tap, seal, isSilent, bids } = scorerFor(3);
  seal(1, 2);
  tap(0, 1);
  expect(scoring.cell.value).toBeNull();
  isSilent.value = true;
  tap(2);
  expect([bids(), scoring.stage.value]).toEqual([[0, 2, 1], 'play']);
});

test.each<[string, number[], number, 'up' | 'down', number]>([
  ['a double tap', [2, 2, 0, 3, 0], 0, 'up', 0],
  [
    'a double tap that makes the bids add up, with the last bid taken for the change',
    [2, 0, 0, 3, 0],
    2,
    'up',
    0,
  ],
  ['a missed tap', [2, 3, 0], 1, 'down', 0],
])('%s is mended by moving the bids', (_, taps, player, move, lost) => {
  const { scoring, pad, tap, bids } = scorerFor(4);
  tap(...taps);
  scoring.select({ field: 'bid', player });
  expect(scoring.moves.value).toContain(move);
  scoring.move(move);
  tap(lost);
  expect([bids(), pad().round!.changed]).toEqual([[2, 0, 3, 0], null]);
});

test('a bid from a phone is not moved with the tapped ones', () => {
  const { scoring, tap, seal, commit, bids } = scorerFor(4);
  seal(2, 4);
  tap(1, 1, 2);
  commit({ type: 'reveal' });
  scoring.select({ field: 'bid', player: 0 });
  scoring.move('up');
  expect(bids()).toEqual([1, 2, 4, null]);
});

test('taking away the only mark stays with the result', () => {
  const { scoring, tap } = scorerFor(2);
  tap(1, 1);
  scoring.goOn();
  scoring.toggleMiss(0);
  scoring.toggleMiss(0);
  expect(scoring.stage.value).toBe('result');
});

test('where tricks must be written, those of the misses are enough, but Enter never assumes the rest', () => {
  const { scoring, pad, tap } = scorerFor(4, { nextDealer: 'worst-miss' });
  tap(1, 2, 2, 1);
  scoring.goOn();
  scoring.select({ field: 'tricks', player: 2 });
  tap(1);
  scoring.confirm();
  expect(pad().round!.tricks).toEqual([1, null, 1, null]);
  scoring.score();
  expect(pad().results[0]!.tricks).toEqual([1, 2, 1, 1]);
});
