// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { fill, openPage, press, screen, shown, textsIn, user } from '../../testing/page';
import { StagedGame } from '../../testing/stage';

const NAMES = ['Kari', 'Ola', 'Per'];

test.each([0, 'display'] as const)('the screen of %s tells that the round was dealt again', async (role) => {
  const game = new StagedGame({ names: NAMES });
  await game.playTo('lead');
  await openPage(game, role);
  expect(textsIn('.toast')).toEqual([]);
  game.host.send({ type: 'redeal' });
  await shown();
  expect(textsIn('.toast')).toEqual([expect.stringContaining('The round was dealt again.')]);
});

test('the host removes a player, and their token stops working', async () => {
  const game = new StagedGame({ names: NAMES });
  const { token } = game.players[0];
  await openPage(game, 'host');
  await press('Options for Kari', 'Remove from the table');
  expect(game.host.snapshot.players).toHaveLength(3);
  await press('Remove from the table');
  expect(game.host.snapshot.players.map(({ name }) => name)).toEqual(['Ola', 'Per']);
  expect(game.visit({ token }).snapshot.you.player).toBeNull();
});

test('a removed player is told, and may ask for a seat again', async () => {
  const game = new StagedGame({ names: NAMES });
  await openPage(game, 'stranger');
  await fill('Your name', 'Liv');
  await user.keyboard('{Enter}');
  await shown();
  game.host.send({ type: 'remove-player', player: game.host.snapshot.players[3].id });
  await shown();
  expect(screen.getByRole('alert').textContent).toContain('You no longer have a seat');
  await press('Back to the table');
  expect(await screen.findByLabelText('Your name')).toHaveProperty('value', 'Liv');
});
