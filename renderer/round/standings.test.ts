import { expect, test } from 'vitest';
import { StagedGame } from '../../testing/stage';
import { ranksOf } from './standings';

test('a player passes only those whom they now beat', async () => {
  const game = new StagedGame({
    names: ['Kari', 'Ola', 'Åse'],
    mode: 'pad',
    rules: { ladder: 'down', peak: 5, hook: 'none' },
  });
  await game.playTo('bidding');
  const rounds = [
    { bids: [0, 2, 0], tricks: [1, 2, 2] },
    { bids: [0, 0, 2], tricks: [1, 1, 2] },
  ];
  for (const [round, { bids, tricks }] of rounds.entries()) {
    for (const [player, bid] of bids.entries())
      game.host.send({ type: 'pad', action: { type: 'bid', round, player, bid } });
    for (const [player, taken] of tricks.entries())
      game.host.send({ type: 'pad', action: { type: 'tricks', round, player, tricks: taken } });
    game.host.send({ type: 'pad', action: { type: 'score', round } });
  }
  expect(ranksOf(game.host.snapshot)).toMatchObject([
    { player: 1, place: 1, total: 12, gain: 0, hit: false, rowBefore: 0 },
    { player: 2, place: 1, total: 12, gain: 12, hit: true, rowBefore: 2 },
    { player: 0, place: 3, total: 0, gain: 0, hit: false, rowBefore: 1 },
  ]);
});
