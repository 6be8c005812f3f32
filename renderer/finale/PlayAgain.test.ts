// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { openPage, textsIn } from '../../testing/page';
import { StagedGame } from '../../testing/stage';

test.each([
  [[1], 'Ola sat out, and is not dealt in if you play again at once.'],
  [[1, 3], 'Ola and Siv sat out, and are not dealt in if you play again at once.'],
])('the result names those who sat out, %j, in one sentence', async (seats, sentence) => {
  const game = new StagedGame({ names: ['Kari', 'Ola', 'Per', 'Siv'], rules: { hands: [1, 1] } });
  await game.playTo('lead');
  for (const seat of seats) game.host.send({ type: 'sit-out', player: game.players[seat]!.id, on: true });
  await game.playTo('finished');
  await openPage(game, 0);
  expect(textsIn('.seat-changes').map((text) => text.replace(/\p{Cf}/gu, ''))).toEqual([sentence]);
});
