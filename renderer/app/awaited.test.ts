import { expect, test } from 'vitest';
import { StagedGame } from '../../testing/stage';
import { awaitedAbsentees } from './awaited';

test.each([
  ['only absent players are awaited', [0], ['Ola']],
  ['someone present is awaited too', [], []],
  ['nobody is awaited', [0, 1, 2], []],
  ['a bot stands in already', [0, 1], []],
])('who is missed when %s', async (_, bidders, names) => {
  const game = new StagedGame({ names: ['Kari', 'Ola', 'Per'] });
  await game.playTo('bidding');
  for (const seat of bidders) game.bidFor(seat, 0);
  for (const player of game.players.slice(1)) await player.drop();
  game.host.send({ type: 'stand-in', player: game.players[2]!.id, on: true });
  expect(awaitedAbsentees(game.host.snapshot).map(({ name }) => name)).toEqual(names);
});
