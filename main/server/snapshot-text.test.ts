import { expect, test } from 'vitest';
import { StagedGame } from '../../testing/stage';
import { snapshotText } from './snapshot-text';

test('a snapshot’s text holds all of it, also when parts are those of an earlier one', async () => {
  const game = new StagedGame({ names: ['Kari', 'Bjørn "B"', 'Ola'] });
  for (const moment of ['bidding', 'trick', 'round', 'finished'] as const) {
    await game.playTo(moment);
    const snapshot = game.seenBy(0);
    for (const each of [snapshot, { ...snapshot, players: [] }, { ...snapshot, game: null }])
      expect(JSON.parse(snapshotText(each))).toEqual(each);
  }
});
