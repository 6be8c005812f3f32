import { expect, test } from 'vitest';
import { padViewFor } from '../../../shared/engine';
import { newPad, withRound } from '../../../shared/engine/test-pad-kit';
import { factsOf } from '../../../shared/story';
import { ranksOf } from './ranks';

test('a player passes only those whom they now beat', () => {
  const first = withRound(newPad(3, { ladder: 'down', peak: 5, hook: 'none' }), [0, 2, 0], [1, 2, 2]);
  const pad = padViewFor(withRound(first, [0, 0, 2], [1, 1, 2]), null);
  expect(ranksOf(factsOf({ game: null, pad, plan: [...pad.plan], hold: null })!)).toMatchObject([
    { player: 1, place: 1, total: 12, gain: 0, hit: false, rowBefore: 0 },
    { player: 2, place: 1, total: 12, gain: 12, hit: true, rowBefore: 2 },
    { player: 0, place: 3, total: 0, gain: 0, hit: false, rowBefore: 1 },
  ]);
});
